=== pivot_wider takes its names from a file
library(dplyr); library(tidyr)
d <- read.csv("d.csv")
a <- pivot_wider(d, id_cols = id, names_from = year, values_from = pay, names_prefix = "y") #> a is dataset(id, y2002, y2001, y2003)
b <- pivot_wider(d, id_cols = id, names_from = year, values_from = pay, names_sort = TRUE) #> b is dataset(id, 2001, 2002, 2003)
e <- pivot_wider(d, id_cols = id, names_from = kind, values_from = c(pay, year), values_fn = sum) #> e is dataset(id, pay_b, pay_a, pay_NA, year_b, year_a, year_NA)
f <- pivot_wider(d, id_cols = id, names_from = kind, values_from = c(pay, year), values_fn = sum, names_vary = "slowest")
g <- pivot_wider(d, id_cols = id, names_from = year, values_from = pay, names_glue = "{.value}.{year}") #> g is dataset(id, pay.2002, pay.2001, pay.2003)
h <- pivot_wider(d, id_cols = id, names_from = c(kind, year), values_from = pay)
i <- d %>% group_by(kind) %>% pivot_wider(id_cols = id, names_from = year, values_from = pay)
j <- d %>% select(id, year, pay) %>% spread(year, pay) #> j is dataset(id, 2001, 2002, 2003)
k <- d %>% select(year, kind, pay, id) %>% spread(kind, pay) #> k is dataset(year, id, a, b, <NA>)
l <- d %>% spread(kind, pay, sep = "_") #> l is dataset(id, year, kind_a, kind_b, kind_NA)
m <- select(a, y2004) #> error
n <- select(h, c_2001) #> error
--- d.csv
id,year,kind,pay
1,2002,b,10
1,2001,a,11
2,2001,NA,12
2,2003,b,13
=== what verbs leave of the values
library(dplyr); library(tidyr)
d <- readr::read_csv("d.csv", show_col_types = FALSE)
wide <- function(x) pivot_wider(ungroup(x), id_cols = id, names_from = kind, values_from = pay, values_fn = length)
a <- wide(mutate(d, z = pay * 2)) #> a is dataset(id, c, a, b)
b <- wide(filter(d, kind != "a")) #> b is dataset(id, c, b)
e <- wide(filter(d, kind %in% c("b", "a"), !is.na(id))) #> e is dataset(id, a, b)
f <- wide(filter(d, pay > 10))
g <- f$c
h <- select(f, z) #> error
i <- wide(arrange(d, kind))
j <- wide(mutate(d, kind = toupper(kind)))
k <- wide(left_join(d, tibble(id = 1, w = 2), by = "id")) #> k is dataset(id, c, a, b)
l <- wide(full_join(d, tibble(id = 9, w = 2), by = "id"))
m <- wide(bind_rows(d, tibble(id = 3, kind = "z", pay = 1))) #> m is dataset(id, c, a, b, z)
n <- wide(bind_rows(d, tibble(id = 3)))
o <- wide(d %>% group_by(kind, id) %>% summarise(pay = sum(pay))) #> o is dataset(id, a, b, c)
p <- wide(d %>% count(id, kind, name = "pay", sort = TRUE))
q <- wide(distinct(d, id, .keep_all = TRUE))
r <- wide(d %>% mutate(kind = replace(kind, 1, "q")))
s <- wide(rows_update(d, tibble(pay = 10, kind = "q"), by = "pay"))
t <- wide(complete(d, id = 1:3, fill = list(kind = "q")))
u <- wide(slice(d, 2))
v <- wide(d %>% group_by(id) %>% mutate(kind = first(kind)))
w <- d %>% pivot_longer(c(pay, year)) %>% pivot_wider(id_cols = kind, values_fn = sum) #> w is dataset(kind, pay, year)
x <- wide(d %>% mutate(f = factor("u", levels = c("u", "v"))) %>% group_by(f, kind, id, .drop = FALSE) %>% summarise(pay = n()))
y <- f %>% mutate(new = 1) %>% select(new)
--- d.csv
id,year,kind,pay
1,2002,c,10
1,2001,a,11
2,2001,b,12
2,2003,b,13
=== data.table and reshape2
library(data.table)
d <- fread("d.csv")
a <- dcast(d, id ~ year, value.var = "pay") #> a is dataset(id, 2001, 2002, 2003)
b <- dcast(d, id ~ kind, value.var = c("pay", "year"), fun.aggregate = sum) #> b is dataset(id, pay_NA, pay_B, pay_a, year_NA, year_B, year_a)
e <- dcast(d[pay > 10], id ~ year, value.var = "pay")
f <- e[, .(`2001`)]
g <- dcast(d[, .(m = mean(pay)), by = .(id, year)], id ~ year, value.var = "m") #> g is dataset(id, 2001, 2002, 2003)
h <- dcast(d[year != 2001], id ~ year, value.var = "pay") #> h is dataset(id, 2002, 2003)
i <- reshape2::dcast(as.data.frame(d), id ~ year, value.var = "pay") #> i is dataset(id, 2001, 2002, 2003)
j <- reshape2::dcast(as.data.frame(d), id ~ kind + year, value.var = "pay")
k <- dcast(melt(d, id.vars = "id", measure.vars = c("year", "pay")), id ~ variable, fun.aggregate = sum)
d[id == 1, new := "n"]
l <- dcast(d, id ~ new, value.var = "pay", fun.aggregate = sum)
d[id == 1, year := 1999.5]
m <- dcast(d, id ~ year, value.var = "pay", fun.aggregate = sum)
set(d, 1L, "kind", "q")
n <- dcast(d, id ~ kind, value.var = "pay", fun.aggregate = sum)
o <- dcast(d[data.table(id = 7L), on = "id", .(id, pay)], pay ~ id, value.var = "pay", fun.aggregate = length)
p <- dcast(d[1, .SD], kind ~ id, value.var = "pay")
--- d.csv
id,year,kind,pay
1,2002,a,10
1,2001,B,11
2,2001,NA,12
2,2003,a,13
=== binary files
d <- data.frame(id = rep(1:60, 2), year = rep(c(2002, 2001), each = 60), kind = rep(c("b", "a"), each = 60), pay = 1)
saveRDS(d, "d.rds")
a <- tidyr::pivot_wider(readRDS("d.rds"), id_cols = id, names_from = kind, values_from = pay) #> a is dataset(id, b, a)
write.csv(d[1:60, ], "d.csv")
b <- tidyr::pivot_wider(read.csv("d.csv"), id_cols = id, names_from = kind, values_from = pay)
