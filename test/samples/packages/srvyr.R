# R: conda
library(dplyr)
library(srvyr)
people <- data.frame(g = rep(c("a", "b"), 6), h = rep(c("u", "v", "w"), each = 4), x = c(1:11, 20), y = 12:1, w = 1:12)
design <- as_survey_design(people, ids = 1, weights = w) #> design is object
by_g <- group_by(design, g)
means <- summarise(by_g, m = survey_mean(x)) #> means is dataset(g, m, m_se)
all <- design %>% group_by(g, h) %>%
  summarize(m = survey_mean(x, vartype = c("cv", "ci", "var"), deff = TRUE), n = n(), u = unweighted(mean(x)))
names_of_all <- select(all, g, h, m, m_cv, m_low, m_upp, m_var, m_deff, n, u)
unnamed <- summarise(by_g, survey_mean()) #> unnamed is dataset(g, coef, _se)
shares <- summarise(by_g, p = 100 * survey_prop(), t = survey_total(vartype = NULL)) #> shares is dataset(g, p, p_se, t)
r <- summarise(by_g, p = survey_prop(deff = TRUE), q = survey_mean(deff = TRUE), r = survey_ratio(x, y, deff = TRUE))
r <- summarise(design, m = round(survey_mean(x), 1))
r <- summarise(design, m = survey_mean(x, vartype = "ci", level = c(0.9, 0.95)))
ranks <- summarise(design, q = survey_quantile(x, c(0.05, 0.5))) #> ranks is dataset(q_q05, q_q50, q_q05_se, q_q50_se)
r <- summarise(design, q = survey_quantile(x, c(0.025, 0.5), vartype = "ci"))
middle <- summarise(design, m = survey_median(x, vartype = "ci")) #> middle is dataset(m, m_low, m_upp)
spread <- summarise(design, v = survey_var(x), s = survey_sd(x), c = survey_corr(x, y)) #> spread is dataset(v, v_se, s, c, c_se)
each <- summarise(by_g, across(c(x, y), survey_mean)) #> each is dataset(g, x, x_se, y, y_se)
inline <- summarise(design, m = survey_mean(x), .by = g) #> inline is dataset(g, m, m_se)
r <- summarise(by_g, m = survey_mean(x), .unpack = FALSE)
r <- summarise(group_by(design, interact(g, h)), p = survey_mean())
counts <- survey_count(design, g) #> counts is dataset(g, n, n_se)
r <- survey_count(by_g, h, name = "k", vartype = "ci")
tallied <- survey_tally(by_g) #> tallied is dataset(g, n, n_se)
margins <- cascade(by_g, m = survey_mean(x)) #> margins is dataset(g, m, m_se)
changed <- by_g %>% filter(x > 2) %>% mutate(z = x * 2) %>% ungroup() %>% rename(k = z) %>% select(k, x) %>% tidyr::drop_na(k)
table <- as_tibble(changed) #> table is dataset(k, x)
r <- as_tibble(rename_with(transmute(design, z = x), toupper))
r <- as_tibble(anti_join(semi_join(design, people, by = "g"), people[1, ], by = "x"))
frame <- as.data.frame(by_g) #> frame is dataset(g, h, x, y, w)
r <- summarise(subset(design, x > 2), m = survey_mean(x))
r <- summarise(update(design, z = x), m = survey_mean(z))
fit <- survey::svyglm(y ~ x, design) #> fit is model
column <- pull(design, x) #> column is vector
r <- by_g$variables
r <- as_survey(people, strata = h, weights = w, variables = c(x, g))$variables
r <- as_survey_design(group_by(people, g), weights = w) %>% summarise(m = survey_mean(x))
r <- as_survey(survey::svydesign(~1, weights = ~w, data = people))
r <- summarise(r, m = survey_mean(x))
r <- as_survey_rep(design)
r <- as_survey_rep(people, repweights = c(x, y), weights = w, type = "bootstrap") %>% summarise(m = survey_mean(x))
wrong <- as_survey_design(people, weights = weight) #> error
