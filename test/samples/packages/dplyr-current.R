# R: conda
=== what dplyr 1.1 added
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3))
r <- tibble(key = c("a", "b"), x = 1:2)
a <- summarise(d, m = mean(x), .by = g) #> a is dataset(g, m)
a <- mutate(d, across(everything(), ~ .x * 2, .names = "{.col}2"), .by = g) #> a is dataset(g, x, x2)
a <- reframe(group_by(d, g), q = range(x)) #> a is dataset(g, q)
a <- slice_head(d, n = 1, by = g)
a <- count(d, pick(g)) #> a is dataset(g, n)
a <- left_join(d, r, join_by(g == key)) #> a is dataset(g, x.x, x.y)
a <- left_join(d, r, join_by(x >= x)) #> a is dataset(g, x.x, key, x.y)
a <- cross_join(d, r) #> a is dataset(g, x.x, key, x.y)
v <- case_match(d$g, "a" ~ 1, .default = 0) #> v is vector
v <- case_when(d$x > 1 ~ "hi", .default = NA) #> v is vector
v <- consecutive_id(d$g)
a <- symdiff(d, d[1, ]) #> a is dataset(g, x)
a <- filter_out(d, x > 1) #> a is dataset(g, x)
=== janitor
library(janitor)
d <- data.frame(`First Name` = "a", `% done` = 1, GDPGrowth = 2, myVar = 3, `2020` = 4, `first.name` = 5, Q1 = 6, `n#` = NA, check.names = FALSE)
a <- clean_names(d) #> a is dataset(first_name, percent_done, gdp_growth, my_var, x2020, first_name_2, q1, n_number)
a <- clean_names(d, case = "upper_camel") #> a is dataset
v <- make_clean_names(c("Total (USD)", "it's", "a__b", " x ", "Sepal.Length", "var1a", "PM2.5", "ID_2", "countyFIPS", "Age18", "a/b", "x-1"))
a <- remove_empty(d, "cols")
a <- remove_constant(mtcars)
a <- row_to_names(data.frame(a = c("x", "1")), 1)
a <- get_dupes(mtcars, wt)
a <- tabyl(mtcars, cyl) #> a is dataset
a <- tabyl(mtcars, cyl, am)
a <- adorn_totals(a)
a <- a |> adorn_percentages() |> adorn_rounding() |> adorn_pct_formatting() |> adorn_ns()
a <- tabyl(mtcars$cyl)
v <- excel_numeric_to_date(40000)

=== data.tables in current versions
library(data.table)
d <- data.table(g = c("u", "w"), a = 1:2)
x <- tidyr::nest(d, z = a) #> x is dataset(g, z)
x <- d[, if (runif(1) < 2) .(z = 1) else .(y = "s", a)]
=== gathered lists keep their class
x <- tidyr::gather(tidyr::chop(data.frame(g = 1, a = 1:2, v = 3:4), c(a, v)), "key", "value", a, v)
=== relocate may repeat a name
d <- unserialize(serialize(data.frame(a = 1, z = 2), NULL))
x <- dplyr::bind_rows(dplyr::relocate(d, z = a))
=== a pivot ungroups a rowwise table
x <- tidyr::pivot_longer(dplyr::rowwise(dplyr::tibble(g = 1:2, a = 1, v = 2), g), c(a, v))
x <- dplyr::bind_rows(x, x)
