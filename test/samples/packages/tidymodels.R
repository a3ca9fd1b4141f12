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
score <- rsq(cars, dist, speed); score <- mae(cars, dist, speed); score <- mape(cars, dist, speed)
score <- kap(classes, truth, guess); score <- sens(classes, truth, guess); score <- yardstick::spec(classes, truth, guess)
score <- sensitivity(classes, truth, guess); score <- specificity(classes, truth, guess)
score <- precision(classes, truth, guess); score <- recall(classes, truth, guess); score <- f_meas(classes, truth, guess)
score <- roc_auc(classes, truth, p); score <- mn_log_loss(classes, truth, p)
spec <- logistic_reg(); spec <- multinom_reg(); spec <- poisson_reg(); spec <- boost_tree(); spec <- decision_tree()
spec <- nearest_neighbor(); spec <- svm_rbf(); spec <- svm_linear(); spec <- mlp()
steps <- recipe(mpg ~ ., mtcars) |> step_dummy(cyl) |> step_center(wt) |> step_scale(wt) |> step_nzv(wt) |> step_corr(wt) |>
  step_pca(wt) |> step_other(cyl) |> step_novel(cyl) |> step_unknown(cyl) |> step_naomit(wt) |> step_rm(am) |>
  step_mutate(ratio = wt / hp) |> step_interact(~ wt:hp) |> step_range(wt) |> step_impute_mean(wt) |>
  step_impute_median(wt) |> step_impute_mode(cyl) |> step_impute_knn(wt) |> step_YeoJohnson(wt) |> step_BoxCox(wt) |>
  step_ns(wt) |> step_poly(hp) |> step_date(wt) |> step_lincomb(wt) |> step_string2factor(cyl) |> add_role(wt)
