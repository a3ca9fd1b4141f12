=== mapping
library(purrr)
l <- list(a = 1:2, b = 3:5)
r <- map(l, ~ data.frame(x = .x)) #> r is list
a <- r$a #> a is dataset(x)
a <- map_dfr(l, ~ data.frame(x = .x), .id = "from") #> a is dataset(from, x)
a <- map_df(1:2, function(i) c(p = i, q = 2)) #> a is dataset(p, q)
a <- map_df(women, mean) #> a is dataset(height, weight)
a <- map_dfc(r[1], identity)
a <- list_rbind(r, names_to = "from") #> a is dataset(from, x)
a <- list_cbind(list(women, data.frame(z = 1))) #> a is dataset(height, weight, z)
v <- map_dbl(l, mean, na.rm = TRUE) #> v is vector
v <- map_chr(l, class)
v <- map_lgl(l, is.null)
v <- map_int(l, 1)
v <- map_vec(l, sum)
v <- map(r, "x")
v <- map(r, "nope", .default = 0)
v <- map2(1:2, c("a", "b"), ~ rep(.y, .x)) #> v is list
v <- imap(l, ~ .y)
v <- imap_chr(1:2, ~ paste(.x, .y))
a <- pmap_dfr(data.frame(p = 1:2, q = "a"), function(q, p) data.frame(q, p)) #> a is dataset(q, p)
v <- pmap(list(1:2, 3:4), ~ ..1 + ..2)
v <- walk(l, identity) #> v is list
v <- iwalk(l, ~ .y)
v <- map_if(list(1, "a"), is.numeric, as.list)
v <- map_at(l, "a", as.character)
a <- modify(women, as.character) #> a is dataset(height, weight)
a <- modify_if(iris, is.factor, as.character)
r <- map2_chr(1:2, 3:4, ~ paste(.x, .y)) #> r is vector
r <- map2_dbl(1:2, 3:4, ~ .x / .y) #> r is vector
r <- map2_int(1:2, 3:4, ~ .x + .y) #> r is vector
r <- map2_lgl(1:2, 3:4, ~ .x < .y) #> r is vector
r <- map2_vec(1:2, 3:4, ~ .x * .y) #> r is vector
r <- map2_df(1:2, 3:4, ~ data.frame(p = .x, q = .y)) #> r is dataset(p, q)
r <- map2_dfr(1:2, 3:4, ~ data.frame(p = .x, q = .y)) #> r is dataset(p, q)
r <- map2_dfc(1:2, 3:4, ~ data.frame(p = .x)) #> r is dataset(p...1, p...2)
r <- imap_dbl(1:2, ~ .x / .y) #> r is vector
r <- imap_int(1:2, ~ .x + .y) #> r is vector
r <- imap_lgl(1:2, ~ .x < .y) #> r is vector
r <- imap_dfr(1:2, ~ data.frame(p = .x, q = .y)) #> r is dataset(p, q)
r <- imap_dfc(1:2, ~ data.frame(p = .x)) #> r is dataset(p...1, p...2)
r <- pmap_chr(list(1:2, 3:4), ~ paste(.x, .y)) #> r is vector
r <- pmap_dbl(list(1:2, 3:4), ~ .x / .y) #> r is vector
r <- pmap_int(list(1:2, 3:4), ~ .x + .y) #> r is vector
r <- pmap_lgl(list(1:2, 3:4), ~ .x < .y) #> r is vector
r <- pmap_vec(list(1:2, 3:4), ~ .x * .y) #> r is vector
r <- pmap_df(list(1:2, 3:4), ~ data.frame(p = .x, q = .y)) #> r is dataset(p, q)
r <- pmap_dfc(list(1:2, 3:4), ~ data.frame(p = .x)) #> r is dataset(p...1, p...2)
v <- walk2(1:2, 3:4, c)
v <- pwalk(list(1:2), c)
v <- modify_at(l, "a", sum)
=== lists
library(purrr)
parts <- list(data.frame(id = 1, p = 2), data.frame(id = 1, q = 3), data.frame(id = 1, s = 4))
a <- reduce(parts, dplyr::left_join, by = "id") #> a is dataset(id, p, q, s)
v <- reduce(seq_len(sample(4, 1)), `+`, .init = 0)
v <- accumulate(1:3, ~ .x + .y)
l <- list(a = 1, b = NULL, c = list(d = "x"))
v <- pluck(l, "c", "d") #> v is vector
v <- pluck(l, "z") #> v is null
v <- chuck(l, 3, 1)
v <- keep(l, is.numeric)
v <- compact(l)
a <- discard(iris, is.numeric) #> a is dataset(Species)
v <- every(l, is.null)
v <- detect(l, is.list)
v <- detect_index(l, is.list)
v <- list_c(list(1, 2:3))
v <- flatten(list(list(1), list(2)))
v <- list_flatten(l)
v <- flatten_chr(list("a"))
v <- flatten_lgl(list(TRUE))
v <- flatten_dbl(list(1))
v <- as_vector(list(1, 2))
v <- has_element(l, 1)
v <- set_names(c("p", "q"))
v <- set_names(l, toupper)
v <- c(some(l, is.null), none(l, is.null))
v <- head_while(l, is.numeric)
v <- tail_while(l, is.list)
v <- flatten_int(list(1L))
v <- l |> list_assign(a = 2) |> list_modify(e = 1) |> list_merge(a = 3) #> v is list
v <- transpose(list(list(p = 1), list(p = 2)))
v <- list_transpose(list(list(p = 1), list(p = 2)))
v <- cross(list(1:2, 1:2))
v <- cross2(1:2, 1:2)
careful <- possibly(function(n) data.frame(n), otherwise = NULL)
other <- possibly(~ list(.x), otherwise = NA)
a <- careful(1) #> a may be dataset null
v <- other(1)
v <- safely(log)("a") #> v is list
v <- negate(is.null)(1)
=== rlang
library(rlang)
s <- sym("x")
l <- syms(c("x", "y"))
q <- quo(x + 1)
e <- expr(x + 1)
qs <- quos(a = x, y)
es <- exprs(a = x, 1)
name_of <- function(v) as_name(ensym(v))
v <- name_of(height) #> v prints scalar-string "height"
names_of <- function(...) ensyms(...)
l <- names_of(p, q)
v <- eval_tidy(q, data.frame(x = 1:2)) #> v is vector
v <- eval_tidy(parse_expr("x > 1"), list(x = 1))
v <- exec("paste", !!!list("a", "b"))
l <- list2(!!v := 1, !!!list(k = 2))
v <- NULL %||% 1 #> v is vector
v <- has_name(l, "k")
v <- is_empty(l)
f <- new_formula(quote(y), quote(x))
code_of <- function(v, ...) list(enexpr(v), enexprs(...))
l <- code_of(x + 1, y)
v <- c(as_label(q), as_string(s), expr_text(e), quo_text(q))
v <- c(is_character(1), is_false(1), is_function(1), is_installed("stats"), is_list(1), is_named(1), is_null(1))
v <- c(is_string(1), is_true(1), quo_is_missing(q), quo_is_null(q))
v <- suppressWarnings(warn("note"))
v <- inform("note")
v <- tryCatch(abort("no"), error = function(e) 1)
=== magrittr
library(magrittr)
a <- women %>% set_colnames(c("h", "w")) #> a is dataset(h, w)
a <- women %>% set_names(c("h", "w")) %>% extract(1:2, ) #> a is dataset(h, w)
v <- women %>% use_series(height) %>% add(1) %>% is_greater_than(60) %>% not() #> v is vector
v <- women %>% extract2("weight") %>% divide_by(2)
a <- women %>% inset2("z", value = 1) #> a is dataset(height, weight, z)
v <- 1:4 %>% subtract(1) %>% multiply_by(2) %>% raise_to_power(2) %>% divide_by_int(3) %>% mod(2) #> v is vector
v <- v %>% equals(1) %>% and(is_in(v, 1)) %>% or(is_less_than(v, 1)) #> v is vector
v <- v %>% is_weakly_greater_than(0) %>% is_weakly_less_than(1) %>% inset(1, value = NA) #> v is vector
m <- diag(2) %>% multiply_by_matrix(diag(2)) %>% set_rownames(c("p", "q")) %>% set_attr("note", 1) #> m is matrix
o <- list() %T>% length() %>% set_class("mine") #> o is object
=== lists of lists, and functions with arguments filled in
library(purrr)
runs <- map(1:2, ~ list(est = 1, tab = cars))
tables <- list_rbind(transpose(runs)$tab) #> tables is dataset(speed, dist)
flat <- list_rbind(list_flatten(list(list(cars), list(cars)))) #> flat is dataset(speed, dist)
older <- dplyr::bind_rows(flatten(list(list(cars), list(cars)))) #> older is dataset(speed, dist)
r <- flatten(list(1:2, cars, NULL))
r <- list_flatten(list(a = 1:2, b = cars, c = NULL, d = list(e = 1)))
added <- list_modify(list(a = 1), b = cars)$b #> added is dataset(speed, dist)
r <- list_modify(list(a = list(b = 1)), a = list(c = 2))
r <- list_merge(list(a = 1), a = 2)
r <- list_assign(list(a = list(b = 1)), a = list(c = 2))
r <- list_modify(list(a = 1), a = NULL)
deep <- map_depth(list(u = list(v = 1)), 2, ~ cars)$u$v #> deep is dataset(speed, dist)
r <- map_depth(list(list(1)), -1, ~ .x + 1)
total <- reduce2(list(1, 2), list(3), function(a, b, c) a + b + c) #> total is vector
first <- partial(head, n = 2)(cars) #> first is dataset(speed, dist)
r <- partial(dplyr::mutate, z = speed)(cars)
wide <- map_dfc(c(a = 1, b = 2), ~ .x * 1:3) #> wide is dataset(a, b)
marked <- dplyr::bind_rows(map(dplyr::group_split(cars, speed), ~ dplyr::mutate(.x, z = 1))) #> marked is dataset(speed, dist, z)
groups <- dplyr::group_split(cars, speed)
r <- dplyr::bind_rows(groups[0])
r <- dplyr::bind_rows(head(groups, 0))
groups <- dplyr::group_split(cars)
groups[[1]] <- NULL
r <- dplyr::bind_rows(groups)
r <- tidyr::unnest(dplyr::mutate(dplyr::filter(cars, speed < 0), t = map(speed, ~ data.frame(p = .x))), t)
=== rlang's calls and tests
library(rlang)
r <- call2("f", 1)
r <- parse_quo("a + b", current_env())
r <- new_quosure(quote(a))
r <- parse_exprs("a; b")
r <- names2(1:2)
choose <- function(side = c("left", "right")) arg_match(side)
r <- choose()
for (test in list(is_na, is_symbol, is_call, is_formula, is_quosure, is_logical, is_integerish, is_double, is_atomic, is_vector, is_bool)) r <- test(1)
r <- is_interactive()
r <- quo_is_symbol(quo(a))
r <- dplyr::tbl_df(cars)
