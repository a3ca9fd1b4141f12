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
m <- list(ggplot2::guides(), ggplot2::guides(character(0)), ggplot2::rel(diag(2)), gt::md(numeric(0)))
n <- list(stringi::stri_trim("a", pattern = NULL), stringr::str_subset(2, "2"), stringr::str_unique(2))
o <- list(stringr::str_sort(list(2, 1)), stringr::str_trunc(list("a"), 3), stringr::regex(matrix("a")))
p <- list(stringr::str_extract("a", "p", group = -1), scales::ordinal(numeric(0)), rlang::quo_text("a"))
q <- list(dplyr::na_if(ts(1:2), 1L), dplyr::group_nest(d), tidyselect::vars_select("a", .include = 1))
r <- list(purrr::cross(character(0)), purrr::map(1:2, range, .id = "a"))
s <- list(data.table::rleid(character(0), prefix = "_"), data.table::CJ(d, sorted = FALSE))
t <- list(zoo::rollmean(2, 3), zoo::rollapply(1:2, 3, sum), zoo::yearmon(diag(2)), MASS::negative.binomial(1:2))
u <- zoo::rollmean(1:2, 3, fill = NA) #> u is vector
v <- list(lattice::equal.count(matrix(c(1.5, 2, 3, 4), 2)), Hmisc::Lag(matrix(c(1.5, 2, 3, 4), 2)))
v <- list(pracma::fliplr(matrix(1:2, 1)), gtools::odd(d), lattice::equal.count(c(TRUE, FALSE)), janitor::round_half_up(1, NULL))
w <- list(psych::principal(diag(2) + 0.3), sf::st_geometrycollection(character(0)))
x <- dplyr::group_by(srvyr::as_survey_design(d, weights = a))
y <- list(drake::file_in(), drake::file_out(z = 1), glue::backtick(matrix("a")), DescTools::PseudoR2(1:2))
--- t.csv
a,b
1,2
