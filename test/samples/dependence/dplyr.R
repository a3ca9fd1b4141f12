library(dplyr)
by_g <- group_by(a, g)
filter(a, x > 0) #> y from a$x a$y
filter(by_g, x > mean(x)) #> y from a$g a$x a$y
filter(a, id %in% b$key)
filter(a, if_any(c(x, y), ~ .x > 1)) #> w from a$w a$x a$y
arrange(a, desc(y)) #> x from a$x a$y
slice_max(by_g, w, n = 2)
slice_head(by_g, n = 2) #> x from a$g a$x
slice_sample(a, n = 5, weight_by = w)
top_n(select(a, x, w), 3)
distinct(a, g, h) #> g from a$g a$h
distinct(a, g, .keep_all = TRUE) #> x from a$g a$x
distinct(select(a, g, h))
select(a, pay = x, y) #> pay from a$x; * from a$x a$y
select(by_g, x) #> * from a$g a$x
rename(a, x = y, y = x) #> x from a$y
rename_with(a, toupper) #> X from a$x
relocate(a, pay = w, .after = id) #> pay from a$w
mutate(a, s = x + y, t = s * w, x = 1) #> t from a$w a$x a$y; x from
mutate(by_g, s = x - mean(x)) #> s from a$g a$x; y from a$y
mutate(a, s = .data$x + get("y"))
mutate(a, across(c(x, y), ~ .x * w))
mutate(a, s = rowSums(cur_data()[4:5]))
mutate(rowwise(a), s = sum(c_across(x:w)))
transmute(a, s = case_when(x > 0 ~ y, TRUE ~ w)) #> * from a$w a$x a$y
summarise(by_g, s = mean(x), n = n()) #> s from a$g a$x; n from a$g
summarise(group_by(a, up = x > 0), s = max(y)) #> s from a$x a$y
count(a, g, wt = w) #> n from a$g a$w
count(a, g, wt = w, sort = TRUE)
tally(by_g, w)
add_count(a, g, h) #> n from a$g a$h; x from a$x
pull(a, x) #> * from a$x
pull(a, x, name = g)
ungroup(by_g) #> x from a$x
group_size(by_g) #> * from a$g
group_nest(by_g)
group_split(by_g)
group_modify(by_g, ~ head(.x, 2))
left_join(a, b, by = c(id = "key")) #> z from a$id b$key b$z; x.x from a$id a$x b$key
full_join(a, b, by = c(id = "key"))
inner_join(select(a, g, y), select(b, g, z)) #> z from a$g b$g b$z
semi_join(a, b, by = "g") #> x from a$g a$x b$g
anti_join(a, b, by = c(id = "key"))
nest_join(a, b, by = "g")
rows_update(a, transmute(filter(b, key < 20), id = key, x))
mutate_at(a, vars(x, y), ~ .x + w)
summarise_if(by_g, is.numeric, max)
select_at(a, vars(x), toupper) #> X from a$x
filter_at(a, vars(x, y), all_vars(. > 0))
distinct_at(a, vars(g), .keep_all = TRUE)
