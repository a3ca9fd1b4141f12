=== selections of names
library(dplyr)
library(stringr)
d <- tibble(id = 1:3, q1 = 1, q2 = 2, q2_TEXT = "a")
x <- select(d, tidyselect::vars_select(names(d), matches(c("q", "id")), -matches("TEXT"))) #> x is dataset(q1, q2, id)
x <- select(d, tidyselect::vars_select(names(d), key = id)) #> x is dataset(key)
x <- tidyselect::vars_select(names(d), starts_with("z")) #> x is vector
x <- tidyselect::vars_select(names(d), id, .include = "q1") #> x is vector
x <- select(d, matches("^q(?!1)", perl = TRUE)) #> x is dataset(q2, q2_TEXT)
x <- select(d, str_subset(names(d), "^q\\d$")) #> x is dataset(q1, q2)
twice <- cbind(cars, cars)
x <- twice[, !duplicated(names(twice))] #> x is dataset(speed, dist)
=== new names from old ones
library(dplyr)
library(stringr)
d <- tibble(id = 1:3, q_ONE = 1, `net pay` = 2)
x <- rename_with(d, str_to_title) #> x is dataset(Id, Q_one, Net Pay)
x <- rename_with(d, str_to_sentence) #> x is dataset(Id, Q_one, Net pay)
x <- str_to_title(c("a.b", "1st", "x-y", "it's"))
x <- rename_with(d, ~ str_replace_all(.x, c("q_" = "p", p = "P"))) #> x is dataset(id, PONE, net Pay)
x <- rename_with(d, ~ if_else(.x == "id", "key", .x)) #> x is dataset(key, q_ONE, net pay)
x <- rename_with(d, ~ case_when(.x == "id" ~ "key", .x != "q_ONE" ~ "pay", TRUE ~ .x)) #> x is dataset(key, q_ONE, pay)
x <- rename_with(d, ~ recode(.x, id = "key", other = "none")) #> x is dataset(key, q_ONE, net pay)
x <- recode(c("a", "b"), a = "x", .default = "y")
x <- case_when(c(TRUE, FALSE) ~ "a")
x <- if_else(c(TRUE, FALSE), c(u = "a", v = "b"), "c")
=== the input of a pipe is a dot
library(magrittr)
x <- cars$speed %>% as.data.frame() #> x is dataset(.)
x <- cars$speed %>% data.frame(b = 1) #> x is dataset(., b)
x <- c(4, 7) %>% table() %>% as.data.frame() #> x is dataset(., Freq)
x <- cars$speed %>% cbind(b = 1) %>% as.data.frame() #> x is dataset(., b)
x <- cars$speed %>% data.table::data.table()
=== matrices as tables
library(dplyr)
r <- cor(cars)
x <- reshape2::melt(round(r, 2)) #> x is dataset(Var1, Var2, value)
r[upper.tri(r)] <- NA
x <- reshape2::melt(r, na.rm = TRUE) #> x is dataset(Var1, Var2, value)
names(dimnames(r)) <- c("a", "b")
x <- reshape2::melt(r)
x <- reshape2::melt(cor(cars) * r)
x <- reshape2::melt(r * cor(cars))
x <- reshape2::melt(table(cyl = c(4, 6), am = c(0, 1))) #> x is dataset(cyl, am, value)
x <- reshape2::melt(table(cyl = mtcars$cyl, mtcars$am))
x <- reshape2::melt(table(c(4, 6), c(0, 1))) #> x is dataset(Var1, Var2, value)
x <- bind_cols(cars, predict(lm(dist ~ speed, cars), interval = "confidence")) #> x is dataset(speed, dist, fit, lwr, upr)
x <- summarise(cars, ggplot2::mean_cl_boot(dist)) #> x is dataset(y, ymin, ymax)
x <- ggplot2::mean_cl_normal(cars$dist)
x <- ggplot2::mean_sdl(cars$dist)
x <- ggplot2::median_hilow(cars$dist)
# needs: Hmisc
=== values beside each observation
fit <- lm(dist ~ speed, cars)
x <- broom::augment(fit, data = cars)
y <- dplyr::select(x, -dplyr::starts_with(".")) #> y is dataset
x <- broom::augment(fit, newdata = cars["speed"])
x <- broom::augment(fit, newdata = cars, interval = "confidence")
x <- broom::augment(glm(am ~ wt, binomial, mtcars), data = mtcars)
x <- broom::augment(glm(am ~ wt, binomial, mtcars), newdata = mtcars)
=== breaks
library(strucchange)
all <- breakpoints(Nile ~ 1)
s <- summary(all)
bic <- s$RSS #> bic is matrix
limits <- confint(all, breaks = 1)$confint #> limits is matrix
one <- breakpoints(all, breaks = 1)
at <- one$breakpoints #> at is vector
at <- breakpoints(Fstats(Nile ~ 1))$breakpoints
regime <- breakfactor(one) #> regime is vector
