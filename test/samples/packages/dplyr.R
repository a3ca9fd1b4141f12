=== selections
library(dplyr)
d <- tibble(id = 1:4, g = c("a", "a", "b", "b"), x1 = c(1, 2, 3, 4), x2 = c(4, 3, 2, 1), Note = letters[1:4])
a <- select(d, x1, id) #> a is dataset(x1, id)
a <- select(d, -id, -g) #> a is dataset(x1, x2, Note)
a <- select(d, x2:g) #> a is dataset(x2, x1, g)
a <- select(d, -(g:x1)) #> a is dataset(id, x2, Note)
a <- select(d, -g:-x1) #> a is dataset(id, x2, Note)
a <- select(d, !c(id, g)) #> a is dataset(x1, x2, Note)
a <- select(d, key = id, everything()) #> a is dataset(key, g, x1, x2, Note)
a <- select(d, everything(), key = g) #> a is dataset(id, key, x1, x2, Note)
a <- select(d, v = starts_with("x")) #> a is dataset(v1, v2)
a <- select(d, ends_with(c("2", "1")), contains("note")) #> a is dataset(x2, x1, Note)
a <- select(d, matches("^x\\d") & !x1 | id) #> a is dataset(x2, id)
a <- select(d, num_range("x", 2:3), last_col()) #> a is dataset(x2, Note)
a <- select(d, 3, 1:2) #> a is dataset(x1, id, g)
a <- select(d, -c(1, 2)) #> a is dataset(x1, x2, Note)
a <- d %>% select(4:ncol(.)) #> a is dataset(x2, Note)
a <- select(d, where(is.numeric), -id) #> a is dataset(x1, x2)
a <- select(d, where(~ is.character(.x))) #> a is dataset(g, Note)
a <- select(d, where(~ all(!is.na(.x)))) #> a is dataset
wanted <- c(first = "x1", "g")
a <- select(d, all_of(wanted)) #> a is dataset(first, g)
a <- select(d, any_of(c("zz", "g")), one_of("id")) #> a is dataset(g, id)
plain <- c("g", "id")
a <- select(d, plain) #> a is dataset(g, id)
a <- select(d, !!plain, "x1") #> a is dataset(g, id, x1)
a <- select(d, !!!syms(plain)) #> a is dataset(g, id)
a <- select(d, -all_of(plain)) #> a is dataset(x1, x2, Note)
a <- select(group_by(d, g), x1) #> a is dataset(g, x1)
a <- rename(d, key = id, "b" = "x1") #> a is dataset(key, g, b, x2, Note)
a <- rename_with(d, toupper, starts_with("x")) #> a is dataset(id, g, X1, X2, Note)
a <- rename_with(d, ~ paste0(.x, "_z"), c(id, g)) #> a is dataset(id_z, g_z, x1, x2, Note)
a <- relocate(d, Note) #> a is dataset(Note, id, g, x1, x2)
a <- relocate(d, id, .after = x1) #> a is dataset(g, x1, id, x2, Note)
a <- relocate(d, x2, n = Note, .before = g) #> a is dataset(id, x2, n, g, x1)
v <- pull(d, g) #> v is vector
v <- pull(d) #> v is vector
v <- pull(d, -2) #> v is vector
v <- starts_with("x", vars = names(d))
v <- tbl_vars(d)
a <- collect(glimpse(d)) #> a is dataset(id, g, x1, x2, Note)
select(d, x3) #> error
rename(d, a = nope) #> error
group_by(d, nope) #> error
=== tables that are not known
library(dplyr)
u <- unserialize(serialize(data.frame(a = 1:2, b = 3:4, e = 5:6), NULL))
r <- u %>% ungroup() %>% select(a, b) #> r is dataset(a, b)
r <- u %>% group_by(a) %>% summarise(m = mean(b), n = n()) #> r is dataset(a, m, n)
r <- u %>% mutate(z = a + 1) %>% select(-b) #> r is dataset
r <- u %>% ungroup() %>% transmute(a, z = b) #> r is dataset(a, z)
r <- u %>% ungroup() %>% count(a) #> r is dataset(a, n)
r <- u %>% ungroup() %>% select(starts_with("a"), e, any_of("q")) #> r is dataset
r <- u %>% ungroup() %>% select(a:e) #> r is dataset
r <- u %>% rename(z = a) %>% mutate(across(everything(), as.character)) #> r is dataset
r <- left_join(tibble(a = 1L, b = 2L), u, by = "a") #> r is dataset
r <- bind_rows(u, tibble(z = 1)) #> r is dataset
r <- bind_cols(tibble(a = 1:2), u) #> r is dataset
o <- ungroup(u)
wanted <- c("b", "e")
r <- o %>% group_by(a) %>% summarise(across(c(b, e), mean)) %>% select(b) #> r is dataset(b)
r <- o %>% group_by(a) %>% summarise(across(all_of(wanted), list(m = mean, s = ~ sd(.x)))) #> r is dataset(a, b_m, b_s, e_m, e_s)
r <- o %>% group_by(across(all_of(wanted))) %>% tally() #> r is dataset(b, e, n)
r <- o %>% summarise_at(wanted, mean) #> r is dataset(b, e)
r <- o %>% select(all_of(wanted), z = a) #> r is dataset(b, e, z)
r <- o %>% group_by(a) %>% summarise(q = range(b)) %>% select(q) #> r is dataset
=== new columns
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3), y = 4:6)
a <- mutate(d, z = x * 2, w = z > 2, x = NULL) #> a is dataset(g, y, z, w); steps mutate
a <- mutate(d, x + y, log(x), x / 2) #> a is dataset(g, x, y, x + y, log(x), x/2)
a <- mutate(d, z = 1, .before = x) #> a is dataset(g, z, x, y)
a <- mutate(d, z = x + 1, .keep = "unused") #> a is dataset(g, y, z)
a <- mutate(d, z = x + 1, .keep = "used") #> a is dataset(x, z)
a <- mutate(d, z = x + 1, .keep = "none") #> a is dataset(z)
a <- mutate(d, y = 1, z = 2, x = 3, .keep = "none")
a <- mutate(d, tibble(p = 1, q = "a")) #> a is dataset(g, x, y, p, q)
a <- mutate(d, s = scale(x), l = as.list(x), k = if (runif(1) > 2) 1) #> a is dataset
a <- transmute(group_by(d, g), z = x, y) #> a is dataset(g, z, y)
a <- transmute(group_by(d, g), z = x, g) #> a is dataset(z, g)
a <- mutate(d, across(c(x, y), as.character)) #> a is dataset(g, x, y)
a <- mutate(d, across(x:y, list(m = mean, ~ .x * 2))) #> a is dataset(g, x, y, x_m, x_2, y_m, y_2)
a <- mutate(d, across(where(is.numeric), ~ .x / y, .names = "rel_{.col}")) #> a is dataset(g, x, y, rel_x, rel_y)
a <- d %>% rowwise() %>% mutate(s = sum(c_across(x:y)), l = list(1:2), k = l[1]) #> a is dataset(g, x, y, s, l, k)
a <- d %>% group_by(g) %>% mutate(i = cur_group_id(), r = cur_group_rows(), k = nrow(cur_group()), across(x, ~ cur_column()))
a <- d %>% group_by(g) %>% summarise(p = list(cur_data()), q = list(cur_data_all())) #> a is dataset(g, p, q)
=== tidy evaluation
library(dplyr)
d <- tibble(g = c("a", "a", "b"), x = c(1, 2, 3))
x <- "not the column"
by_mean <- function(data, by, of) data %>% group_by({{ by }}) %>% summarise("{{ of }}_mean" := mean({{ of }}), top = first({{ of }}))
a <- by_mean(d, g, x) #> a is dataset(g, x_mean, top)
older <- function(data, col) {
  col <- enquo(col)
  transmute(data, !!paste0(quo_name(col), "2") := !!col * 2, big = !!col > 1)
}
a <- older(d, x) #> a is dataset(x2, big)
passes <- function(data, ...) data %>% group_by(...) %>% tally()
a <- passes(d, g) #> a is dataset(g, n)
spliced <- function(data, ...) {
  keys <- enquos(...)
  count(data, !!!keys)
}
a <- spliced(d, g, x) #> a is dataset(g, x, n)
v <- "x"
a <- transmute(d, "{v}_z" := .data[[v]], k = .data$g, e = .env$x, s = !!sym(v)) #> a is dataset(x_z, k, e, s)
a <- d %>% group_by(.data[[v]]) %>% summarise(n = n()) #> a is dataset(x, n)
a <- d %>% group_by(across(all_of(v))) %>% summarise(n = n()) #> a is dataset(x, n)
a <- rename(d, !!v := g, y = !!sym(v)) #> a is dataset(x, y)
=== rows
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3), y = 4:6)
a <- filter(d, x > 1, if_any(x:y, ~ .x > 2), if_all(x, is.numeric)) #> a is dataset(g, x, y); steps filter
a <- arrange(d, desc(x)) #> steps sort
a <- distinct(d, g) #> a is dataset(g)
a <- distinct(d, g, y) #> a is dataset(g, y)
a <- distinct(d, y, g) #> a is dataset
a <- distinct(d, g, .keep_all = TRUE) #> a is dataset(g, x, y)
a <- slice(d, c(1, 1, 1, 1))
a <- slice_head(d, n = 2)
a <- slice_tail(group_by(d, g))
a <- slice_max(d, x, n = 1)
a <- top_n(d, 1, x)
a <- slice_sample(d, n = 5, replace = TRUE)
a <- sample_n(d, 2)
=== groups and summaries
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), h = c(1, 2, 2), x = c(1, 2, 3), n = 4:6)
a <- summarise(d, m = mean(x), sd(x)) #> a is dataset(m, sd(x)); steps aggregate
a <- d %>% group_by(g, h) %>% summarise(m = mean(x)) %>% summarise(k = n()) #> a is dataset(g, k)
a <- d %>% group_by(g, h) %>% summarise(m = mean(x), .groups = "drop") %>% select(m) #> a is dataset(m)
a <- d %>% group_by(g, big = x > 1) %>% summarise(across(c(x, n), mean), .groups = "keep") #> a is dataset(g, big, x, n)
a <- d %>% group_by(g) %>% group_by(h, .add = TRUE) %>% ungroup(g) %>% tally() #> a is dataset(h, n)
a <- count(d, g, wt = x, name = "total") #> a is dataset(g, total)
a <- count(d, n) #> a is dataset(n, nn)
a <- d %>% select(-n) %>% add_count(g) %>% add_tally(name = "all") #> a is dataset(g, h, x, n, all)
a <- add_count(d, g)
gd <- group_by(d, g)
l <- group_split(gd) #> l is object
a <- group_nest(gd) #> a is dataset(g, data)
a <- nest_by(d, g) #> a is dataset(g, data)
a <- group_keys(gd) #> a is dataset(g)
a <- group_data(gd) #> a is dataset(g, .rows)
v <- group_vars(gd)
v <- group_size(gd)
v <- group_rows(gd)
v <- groups(gd)
v <- n_groups(gd)
v <- is_grouped_df(gd)
l <- group_map(gd, ~ nrow(.x)) #> l is list
a <- group_modify(gd, ~ summarise(.x, m = mean(x))) #> a is dataset(g, m)
a <- group_walk(gd, ~ nrow(.x))
a <- do(gd, data.frame(m = mean(.$x))) #> a is dataset(g, m)
a <- do(gd, head(., 1)) #> a is dataset(g, h, x, n)
twice <- data.frame(h = 1, x = 2, x = 3, check.names = FALSE)
a <- do(gd, twice) #> a is dataset
a <- select(a, h) #> a is dataset(g, h)
a <- bind_rows(twice, twice) #> a is dataset(h, x...2, x...3)
a <- plyr::rbind.fill(twice, twice)$h #> a is vector
a <- bind_rows(lapply(seq_len(sample(2, 1)), function(i) twice)) #> a is dataset
a <- do(gd, fit = lm(x ~ 1, .)) #> a is dataset(g, fit)
a <- with_groups(d, g, mutate, m = mean(x)) #> a is dataset(g, h, x, n, m)
a <- select(gd, group_cols(), x) #> a is dataset(g, x)
a <- do(group_by(d, h), head(., 1)) #> a is dataset(g, h, x, n)
a <- nest_by(d, g) %>% summarise(k = nrow(data)) %>% select(k) #> a is dataset(g, k)
a <- nest_by(d, g) %>% summarise(data) #> a is dataset(g, h, x, n)
a <- rowwise(d, g) %>% transmute(z = x) #> a is dataset(g, z)
=== scoped verbs
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3), y = 4:6)
a <- mutate_at(d, vars(x, y), as.character) #> a is dataset(g, x, y)
a <- mutate_at(d, c("x", "y"), list(l = log, s = ~ . / y)) #> a is dataset(g, x, y, x_l, y_l, x_s, y_s)
a <- mutate_at(d, vars(x), list(l = log)) #> a is dataset(g, x, y, l)
a <- mutate_if(d, is.character, factor) #> a is dataset(g, x, y)
a <- mutate_all(d, as.character) #> a is dataset(g, x, y)
a <- transmute_at(d, 2:3, sqrt) #> a is dataset(x, y)
a <- d %>% group_by(g) %>% summarise_all(mean, na.rm = TRUE) #> a is dataset(g, x, y)
a <- d %>% group_by(g) %>% summarise_at(vars(-x), funs(mean, top = max(.))) #> a is dataset(g, mean, top)
a <- summarise_if(d, is.numeric, funs(mean(., na.rm = TRUE))) #> a is dataset(x, y)
a <- summarise_at(d, vars(x, y), list(min, max)) #> a is dataset(x_fn1, y_fn1, x_fn2, y_fn2)
a <- select_if(d, is.numeric) #> a is dataset(x, y)
a <- select_at(d, vars(y, g), toupper) #> a is dataset(Y, G)
a <- rename_all(d, toupper) #> a is dataset(G, X, Y)
a <- rename_at(d, vars(-g), ~ paste0(., "_1")) #> a is dataset(g, x_1, y_1)
a <- d %>% group_by_at("g") %>% tally() #> a is dataset(g, n)
a <- arrange_at(d, "x")
a <- filter_at(d, vars(x), all_vars(. > 1))
a <- distinct_at(d, vars(g)) #> a is dataset(g)
=== joins and binding
library(dplyr)
l <- data.frame(id = 1:3, k = c("a", "b", "c"), v = c(1, 2, 3))
r <- tibble(key = 2:4, v = c(5, 6, 7), w = TRUE)
a <- left_join(l, r, by = c(id = "key")) #> a is dataset(id, k, v.x, v.y, w); steps join
a <- inner_join(l, r) #> a is dataset(id, k, v, key, w)
a <- right_join(l, r, c(id = "key"), suffix = c("", "_r")) #> a is dataset(id, k, v, v_r, w)
a <- full_join(l, r, by = c(id = "key"), keep = TRUE) #> a is dataset(id, k, v.x, key, v.y, w)
a <- left_join(l, r, by = c(id = "v")) #> a is dataset(id, k, v, key, w)
a <- left_join(l, r, by = c(v = "key")) #> a is dataset(id, k, v, v.y, w)
a <- semi_join(l, r, by = "v") #> a is dataset(id, k, v)
a <- anti_join(l, r, by = "v") #> a is dataset(id, k, v)
a <- nest_join(l, r, by = "v") #> a is dataset(id, k, v, r)
a <- rows_update(l, tibble(id = 1L, v = 9), by = "id")
a <- rows_insert(l, tibble(id = 9L), by = "id")
a <- rows_delete(l, tibble(id = 1L), by = "id")
a <- bind_rows(l, r, NULL) #> a is dataset(id, k, v, key, w); steps bind
a <- bind_rows(list(p = l, q = l), .id = "from") #> a is dataset(from, id, k, v)
a <- bind_rows(c(p = 1, q = 2), c(p = 3, s = 4)) #> a is dataset(p, q, s)
a <- bind_rows(list(p = 1, q = "a")) #> a is dataset(p, q)
a <- bind_rows(lapply(seq_len(sample(3, 1) - 1), function(i) l)) #> a is dataset
a <- bind_cols(l, r, z = 1:3) #> a is dataset(id, k, v...3, key, v...5, w, z)
a <- union(l, l) #> a is dataset(id, k, v)
a <- intersect(l, l) #> a is dataset(id, k, v)
a <- setdiff(l, l) #> a is dataset(id, k, v)
v <- setdiff(c("a", "b"), "a") #> v is vector
left_join(l, r, by = "id") #> error
=== vectors
library(dplyr)
x <- c(a = 1, b = NA, c = 3)
f <- factor(c("u", "v", "u"))
v <- if_else(x > 1, "hi", "lo", "none") #> v is vector
v <- if_else(x > 1, f, f)
v <- case_when(x > 2 ~ "hi", is.na(x) ~ NA_character_, TRUE ~ "lo") #> v is vector
v <- coalesce(x, 0)
v <- recode(f, u = "w")
v <- recode(f, u = 1, v = 2)
v <- recode(c("p", "q"), p = "z")
v <- recode_factor(f, u = "w")
v <- lag(x)
v <- lead(f)
v <- lag(as.Date("2020-01-01") + 0:2)
v <- na_if(x, 3)
v <- first(x)
v <- nth(f, 2)
v <- last(list(1, "a"))
v <- between(x, 1, 2)
v <- near(x, 1)
v <- cumall(x > 0)
v <- min_rank(x)
v <- ntile(x, 2)
v <- n_distinct(x)
v <- desc(f)
v <- order_by(3:1, cumsum(1:3))
=== corners where the plain rule does not hold
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3), y = 4:6)
a <- group_by(d, g) %>% select(g = x) #> a is dataset(g)
a <- mutate(d, x = NULL, x = 1) #> a is dataset
a <- select(d, one_of(c(k = "x"))) #> a is dataset(x)
a <- slice_head(d, n = 0) #> a is dataset(g, x, y)
a <- group_by(d, g) %>% tidyr::nest(data = -y) #> a is dataset(y, data)
v <- tidyr::replace_na(c(NA, NA), 0) #> v is vector
=== a file that cannot be read hides no column
library(dplyr)
saved <- tempfile()
save(list = character(), file = saved)
load(paste0(saved, character(1)))
a <- unserialize(serialize(women, NULL)) %>% ungroup() %>% select(weight, height) #> a is dataset(weight, height)
=== other spellings
library(dplyr)
d <- data.frame(g = c("a", "a", "b"), x = c(1, 2, 3))
a <- d %>% arrange_all() %>% arrange_if(is.numeric) %>% distinct_all() %>% compute() #> a is dataset(g, x)
a <- d %>% filter_all(any_vars(. == 1)) %>% filter_if(is.numeric, all_vars(. > 0)) #> a is dataset(g, x)
a <- distinct_if(d, is.character) #> a is dataset(g)
a <- d %>% group_by_all() %>% summarize(k = 1) #> a is dataset(g, x, k)
a <- d %>% group_by_if(is.character) %>% summarize_all(max) #> a is dataset(g, x)
a <- d %>% summarize_at("x", max) %>% summarize_if(is.numeric, min) #> a is dataset(x)
a <- d %>% rename_if(is.numeric, toupper) %>% select_all(tolower) #> a is dataset(g, x)
a <- d %>% transmute_if(is.numeric, log) %>% transmute_all(exp) #> a is dataset(x)
a <- d %>% rows_append(d) %>% union_all(d) %>% sample_frac(0.5) %>% top_frac(1, x) %>% slice_min(x) #> a is dataset(g, x)
a <- d %>% rows_patch(d, by = "x") %>% rows_upsert(d, by = "x") #> a is dataset(g, x)
a <- mutate(d, p = cumany(x > 1), q = cume_dist(x), r = cummean(x), s = dense_rank(x), t = percent_rank(x), u = row_number())
v <- group_indices(group_by(d, g))
v <- c(is.grouped_df(d), is.tbl(d))
known <- c("x1", "x2")
v <- c(contains("x", vars = known), ends_with("1", vars = known), matches("2", vars = known))
v <- c(everything(known), last_col(vars = known), num_range("x", 1, vars = known), one_of("x1", .vars = known))
=== tibbles without columns are stacked into a plain data frame
none <- dplyr::summarise(dplyr::tibble(a = 1))
x <- rbind(none, none)
=== a table that may be grouped, or rowwise
library(dplyr)
d <- tibble(a = 1:2, g = "u")
grouped <- if (runif(1) < 2) group_by(d, g) else d
x <- mutate(grouped, across(everything(), list(s = as.character)))
x <- summarise_all(cbind(group_by(d, g), w = 1), length)
by_row <- if (runif(1) < 2) rowwise(d) else d
x <- summarise(by_row, m = mean(a))
=== columns that are bound keep their types, and a grouped table its lack of rows
library(dplyr)
x <- bind_cols(tidyr::chop(data.frame(a = 1:2, b = "p"), a), b = 1)
x <- cbind(filter(group_by(tibble(g = "u", v = 1), g), v > 100), w = 1)
