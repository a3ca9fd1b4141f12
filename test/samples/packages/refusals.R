# R: conda
library(data.table)
library(dplyr)
library(tidyr)
library(ggplot2)
pdf(NULL)
d <- data.frame(id = c("a", "b", "c", "d"), g = factor(c("u", "v", "u", "v")), x = c(1, 2, 4, 7), y = c(2, 5, 3, 9), day = as.Date("2020-01-01") + 1:4)
e <- data.frame(id = 1:4, z = 4:1, day = c("p", "q", "r", "s"))
dt <- data.table(id = c("a", "b", "c", "d"), x = c(1, 2, 4, 7), y = 4:1)
m <- lm(mpg ~ wt + hp, mtcars)
print(ggplot(dt, aes(x, yy)) + geom_point()) #> error
print(ggplot(d, aes(x, y)) + geom_point() + facet_wrap(~gg)) #> error
print(ggplot(d, aes(x, y)) + geom_point() + geom_vline(aes(xintercept = xx))) #> error
print(ggplot(d, aes(x, y, colour = paste(gg))) + geom_point()) #> error
print(ggplot(d, aes(as.Date(dayy), y)) + geom_point()) #> error
print(ggplot(d, aes(x, round(yy, 1))) + geom_point()) #> error
print(ggplot(d, aes(x, reorder(id, yy))) + geom_point()) #> error
ggplot(d, aes(x, y)) %>% geom_point() #> error
ggplot(d, aes(x, y)) %>% facet_wrap(~g) #> error
d + geom_point() #> error
d %>% filter(x > 1) + ggplot(aes(x, y)) #> error
geom_point() + theme_bw() #> error
sandwich::vcovCL(m, cluster = ~gg) #> error
survival::survfit(survival::Surv(x) ~ gg, d) #> error
survival::coxph(survival::Surv(xx) ~ g, d) #> error
mgcv::gam(y ~ s(xx), data = d) #> error
lattice::xyplot(y ~ xx, d) #> error
merge(d, e, by = "idd") #> error
merge(d, e, by.x = "id", by.y = "idd") #> error
left_join(d, e, by = "id") #> error
left_join(d, e, by = join_by(idd)) #> error
left_join(d, e, by = "day") #> error
left_join(cars, e) #> error
merge(dt, as.data.table(e), by = "id") #> error
dt[as.data.table(e), on = "id"] #> error
dt[as.data.table(e), on = "idd"] #> error
dt[xx > 1] #> error
dt[, sum(xx)] #> error
dt[, .(xx)] #> error
dt[, "xx"] #> error
dt[, sum(x), by = gg] #> error
dt[, lapply(.SD, sum), .SDcols = "xx"] #> error
dt[order(xx)] #> error
unique(dt, by = "xx") #> error
rbind(dt, data.table(a = 1)) #> error
rbindlist(list(dt, data.table(a = 1))) #> error
setkey(d, x) #> error
dt %>% filter(x = 1) #> error
filter(d, x) #> error
filter(d, id) #> error
filter(d, "x > 1") #> error
filter(d, c(TRUE, FALSE)) #> error
filter(d, x > 1 && y > 1) #> error
mutate(d, z = 1:3) #> error
mutate(d, z = var) #> error
mutate(d, z = id + 1) #> error
mutate(d, z = if_else(x > 1, "a", 0)) #> error
mutate(d, z = if_else(x, 1, 0)) #> error
mutate(d, z = case_when(x > 1 ~ "a", TRUE ~ 0)) #> error
mutate(d, z = case_when(x > 1 ~ "a", .default = 0)) #> error
mutate(d, z = coalesce(id, 0)) #> error
mutate(d, z = na_if(x, "")) #> error
mutate(d, z = replace_na(id, 0))
mutate(d, z = if (x > 1) 1 else 0) #> error
mutate(d, across(c(x, yy), log)) #> error
mutate(d, across(c(x, id), log)) #> error
summarise(d, s = sum(id)) #> error
summarise(d, s = sum(g)) #> error
summarise(d, s = mean(x), .by = gg) #> error
summarise(group_by(d, g), s = mean(x), .groups = "keepp") #> error
rename(d, x = y) #> error
rename(d, x = z) #> error
rename(d, z = "xx") #> error
select(d, a = x, a = y) #> error
select(d, -xx) #> error
pivot_longer(d, c(id, x)) #> error
pivot_longer(d, c(x, y), names_to = "id") #> error
pivot_longer(d, c(x, y), values_to = "id") #> error
bind_rows(d, e) #> error
rbind(d, e) #> error
tibble(a = 1, a = 2) #> error
tibble::column_to_rownames(d, "idd") #> error
filter(df, x > 1) #> error
data %>% select(x) #> error
ggplot(df, aes(x, y)) #> error
filter(d$x, x > 1) #> error
mutate(as.matrix(cars), a = 1) #> error
mutate(NULL, a = 1) #> error
if (nrow(d) != 5) rlang::abort("a") #> error
if_else(d$x > 1, "a", NA)
if_else(d$x > 1, 1, TRUE)
if_else(d$x > 1, "a", TRUE) #> error
if_else(d$x > 1, d$g, "a")
if_else(d$x > 1, d$day, "2020-01-01") #> error
if_else(d$x > 1, 1, NA_character_) #> error
case_when(d$x > 1 ~ "a", TRUE ~ NA)
case_when(d$x > 1 ~ "a", TRUE ~ NA_real_) #> error
case_match(d$id, "a" ~ 1, .default = 0)
coalesce(d$day, "2020-01-01") #> error
na_if(d$id, "")
na_if(d$g, "u")
na_if(d$id, 1) #> error
na_if(d$day, "2020-01-02") #> error
fifelse(d$x > 1, NA_character_, 1) #> error
fifelse(d$x > 1, 1, NA_character_) #> error
fifelse(d$x > 1, NA, 1)
fcase(d$x > 1, NA_character_, d$x > 0, 1) #> error
bind_rows(d[0, ], e) #> error
bind_rows(list(d, e)) #> error
bind_rows(d, d)
bind_rows(data.frame(a = NA), data.frame(a = "x"))
bind_rows(data.frame(a = NA_character_), data.frame(a = 1)) #> error
left_join(d, data.frame(day = "2020-01-02"), by = "day") #> error
left_join(cars, e, by = character())
semi_join(cars, e) #> error
filter(d, x > 1, na.rm = TRUE)
filter(d, ok = x > 1) #> error
filter(d, NA)
filter(d, if_any(c(x, y), ~ .x > 1))
filter(group_by(d, g), c(TRUE, FALSE))
filter(d, c(TRUE, FALSE), .by = g)
rename(d, x = y, y = x)
rename(d, x = x)
select(d, x = y, everything()) #> error
select(d, x = y)
select(d, x, z = x)
select(group_by(d, g), g = x)
pivot_longer(d, c(x, y), names_to = "x")
pivot_longer(d, c(id, g))
pivot_longer(d, c(id, x), values_transform = as.character)
pivot_longer(d, c(x, y), names_to = NULL)
rbind(dt, data.table(a = 1), fill = TRUE)
rbind(dt, data.table(a = "1", b = 1, c = 2)) #> error
rbind(dt, data.table(a = "1", b = 1, c = 2), use.names = FALSE)
rbindlist(list(dt, data.table(a = "1", b = 1, c = 2)))
rbindlist(list(dt, data.table()))
rbind(data.table(), dt)
dt[data.table(id = factor("a")), on = "id"]
lattice::barchart(Freq ~ Sex, as.data.frame(Titanic))
lattice::splom(~ d[3:4])
survival::survfit(survival::Surv(x) ~ g, d)
mgcv::gam(mpg ~ s(wt, k = 3, bs = "cr"), data = mtcars)
tryCatch(stopifnot(FALSE), error = function(e) 1)
mutate(d, zz = date) #> error
assertthat::assert_that(nrow(d) == 4)
assertthat::assert_that(nrow(d) == 3) #> error
dt[, z := 1:3] #> error
dt[, c("a", "b") := list(1, 2, 3)] #> error
setnames(dt, c("x", "y"), "z") #> error
dt[, z := 1:2, by = x > 3]
dt[, cells := list(1, 2, 3, 4)]
d[, z := 1] #> error
