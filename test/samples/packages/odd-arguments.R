# R: conda
d <- data.frame(a = c(3, 1), v = c(2.5, 4))
a <- recipes::step_normalize(tibble::tibble(a = 1)) #> a is unknown
b <- recipes::step_normalize(recipes::recipe(v ~ a, d), a) #> b is object
e <- stringr::str_subset(data.frame(a = "p"), "p") #> e is unknown
f <- list(stringr::str_glue(z = 1), data.table::fcoalesce(), data.table::frollsum(character(0), 2))
g <- list(tidyr::expand_grid(s = ts(1:2), d), tidyr::separate_rows(d, v), tidyr::unnest(d, a, -a))
h <- list(tibble::data_frame(a = 1, .rows = 1), plyr::desc(diag(2)), plyr::round_any(1:3, 1, f = length))
i <- list(ggplot2::fortify(NULL), nlme::corSpher(diag(2)), janitor::signif_half_up(table(1:2)))
j <- list(dplyr::near(ts(1:2), 1), tidyr::nesting(a = 1, .vary = TRUE))
k <- data.table::fread("t.csv", skip = 0.5) #> k is dataset
l <- list(tidyr::pack(d), rstatix::get_anova_table(1:2), xts::make.index.unique(diag(2), eps = 2))
--- t.csv
a,b
1,2
