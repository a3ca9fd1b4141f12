# R: conda
library(tidymodels)
split <- initial_split(cars, prop = 0.8, strata = dist)
train <- training(split) #> train is dataset(speed, dist)
test <- testing(split) #> test is dataset(speed, dist)
split <- initial_time_split(cars)
folds <- vfold_cv(train, 2)
first <- analysis(folds$splits[[1]])
other <- assessment(folds$splits[[1]])
samples <- bootstraps(cars, 2); samples <- mc_cv(cars, times = 2); samples <- loo_cv(cars)
samples <- group_vfold_cv(mtcars, cyl)
steps <- recipe(dist ~ ., train) |> step_log(speed) |> step_normalize(all_numeric_predictors()) |> step_zv(all_predictors())
baked <- bake(prep(steps), test) #> baked is dataset
baked <- juice(prep(update_role(steps, speed, new_role = "predictor")))
spec <- linear_reg() |> set_engine("lm") |> set_mode("regression")
fitted <- fit(spec, dist ~ speed, train) #> fitted is model
predicted <- predict(fitted, test) #> predicted is dataset
predicted <- predict(fitted, new_data = test, type = "conf_int") #> predicted is dataset
predicted <- predict(fitted, test, type = "raw")
fitted <- fit_xy(spec, train["speed"], train$dist)
spec2 <- rand_forest(trees = tune()) |> set_args(min_n = 2)
flow <- workflow() |> add_model(spec) |> add_recipe(steps)
fitted <- fit(flow, train) #> fitted is model
flow2 <- workflow() |> add_model(spec) |> add_formula(dist ~ speed)
results <- fit_resamples(flow, folds, control = control_resamples(save_pred = TRUE))
scores <- collect_metrics(results) #> scores is dataset
predicted <- collect_predictions(results)
best <- select_best(results, metric = "rmse")
best <- show_best(results, metric = "rmse")
final <- last_fit(finalize_workflow(flow, best), split)
results <- tune_grid(flow2, folds, control = control_grid())
score <- rmse(cars, dist, speed) #> score is dataset(.metric, .estimator, .estimate)
score <- metrics(group_by(mtcars, am), mpg, wt)
score <- mae_vec(cars$dist, cars$speed)
scorer <- metric_set(rmse, rsq) #> scorer is function
classes <- data.frame(truth = factor(mtcars$am), guess = factor(mtcars$vs), p = mtcars$wt / 6)
score <- accuracy(classes, truth, guess)
curve <- roc_curve(classes, truth, p)
confusion <- conf_mat(classes, truth, guess)
