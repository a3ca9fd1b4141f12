library(dplyr)
library(tidyr)
by_g <- group_by(a, g)
few <- select(a, id, g, x, y)
long <- pivot_longer(few, c(x, y))
pivot_longer(a, c(x, y)) #> value from a$x a$y; name from; w from a$w
pivot_longer(a, c(x, m), values_drop_na = TRUE) #> w from a$m a$w a$x
pivot_longer(select(a, id, p_1 = x, p_2 = y, q_1 = w, q_2 = m), -id, names_to = c(".value", "t"), names_sep = "_") #> p from a$x a$y
pivot_wider(few, id_cols = id, names_from = g, values_from = x) #> p from a$g a$id a$x; id from a$g a$id
pivot_wider(select(a, g, h, x), names_from = g, values_from = x, values_fn = mean) #> h from a$g a$h
pivot_wider(few, id_cols = id, names_from = g, values_from = x, unused_fn = max)
pivot_wider(long)
gather(a, "k", "v", x, y) #> v from a$x a$y; k from
gather(a, "k", "v", x, m, na.rm = TRUE) #> k from a$m a$x
spread(select(a, id, g, x), g, x) #> q from a$g a$id a$x
unite(a, "k", g, h) #> k from a$g a$h; x from a$x
separate(unite(a, "k", g, id), k, c("l", "r")) #> l from a$g a$id
separate_wider_delim(unite(a, "k", g, id), k, "_", names = c("l", "r"), names_sep = "_", cols_remove = FALSE) #> k_l from a$g a$id
separate_rows(mutate(a, k = ifelse(x > 0, "u v", "w")), k) #> y from a$x a$y
drop_na(a, m) #> x from a$m a$x
drop_na(select(a, x, m)) #> x from a$m a$x
fill(by_g, m) #> m from a$g a$m; x from a$x
replace_na(a, list(m = 0)) #> m from a$m
expand(a, g, x) #> g from a$g a$x
complete(few, id, g) #> x from a$g a$id a$x
uncount(a, id %% 3, .id = "copy") #> copy from a$id
nest(few, data = c(id, x, y)) #> g from a$g; data from a$g a$id a$x a$y
nest(by_g)
nest(few, .by = g)
unnest(nest(few, data = c(id, x, y)), data)
unnest(mutate(a, l = lapply(id %% 3, seq_len)), l) #> x from a$id a$x
unnest_longer(mutate(a, l = lapply(id %% 3 + 1, seq_len)), l) #> x from a$id a$x
unnest_wider(mutate(a, l = lapply(x, function(v) list(p = v))), l) #> p from a$x
hoist(mutate(a, l = lapply(x, function(v) list(p = v))), l, q = "p")
pack(a, p = c(x, y)) #> p from a$x a$y; w from a$w
chop(select(a, g, x), x) #> g from a$g
expand_grid(p = a$x, q = b$z)
crossing(select(a, g), select(b, z)) #> g from a$g b$z
tibble(p = pull(a, x), q = p * 2, k = 1) #> q from a$x
tibble(p = a$id, q = max(p))
as_tibble(a) #> x from a$x
as_tibble(as.matrix(a[4:5]))
tibble::enframe(a$x)
tibble::deframe(select(a, id, x)) #> * from a$id a$x
tibble::add_column(a, s = pull(a, x), .before = "g") #> y from a$y
tibble::add_row(a, x = pull(b, z)) #> y from a$y; x from a$x b$z
tibble::rowid_to_column(a) #> rowid from; x from a$x
tibble::rownames_to_column(tibble::column_to_rownames(a, "y")) #> rowname from a$y
bind_rows(a, b) #> x from a$x b$x; z from b$z
bind_rows(list(a, b), .id = "part")
bind_rows(!!!list(a, b))
bind_cols(select(a, x), select(a, x = y), k = pull(a, w)) #> x...2 from a$y
union(select(a, g), select(b, g)) #> g from a$g b$g
setdiff(select(a, g, x), select(b, g, x))
purrr::map_dfr(split(a, a$g), function(part) summarise(part, s = mean(x)))
purrr::list_rbind(list(a, b))
purrr::list_cbind(list(a[1:2], a[4:5]))
reshape2::melt(a, id.vars = "id", measure.vars = c("x", "y")) #> value from a$x a$y; id from a$id
reshape2::dcast(a, h ~ g, mean, value.var = "x") #> p from a$g a$h a$x
reshape2::dcast(few, ... ~ g, value.var = "x")
reshape2::dcast(few, id ~ g)
plyr::ddply(a, "g", plyr::summarise, s = mean(x))
plyr::summarise(a, s = mean(x)) #> s from a$x
plyr::mutate(a, s = x + y) #> s from a$x a$y
plyr::rename(a, c(x = "pay")) #> pay from a$x
plyr::count(a, "g") #> freq from a$g
plyr::count(a, "g", "w")
plyr::join(select(a, id, y), select(b, id = key, z), by = "id") #> z from a$id b$key b$z
plyr::rbind.fill(a, b) #> x from a$x b$x
magrittr::set_colnames(select(a, x, y), c("y", "k")) #> y from a$x
rlang::set_names(select(a, x, y), c("X", "Y")) #> Y from a$y
