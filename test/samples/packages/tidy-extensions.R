# R: conda
# needs: sjmisc
=== tidytext
library(dplyr)
library(tidytext)
notes <- data.frame(id = 1:2, text = c("A b c. D e", "d e"), z = 1)
words <- unnest_tokens(notes, word, text) #> words is dataset(id, z, word); steps reshape
both <- unnest_tokens(notes, "word", "text", drop = FALSE) #> both is dataset(id, text, z, word)
same <- unnest_tokens(notes, text, text) #> same is dataset(id, text, z)
r <- unnest_tokens(group_by(notes, z), word, text)
r <- unnest_tokens(notes, word, text, collapse = "z")
pairs <- unnest_ngrams(notes, pair, text, n = 2) #> pairs is dataset(id, z, pair)
r <- unnest_sentences(notes, s, text)
r <- unnest_lines(notes, s, text)
r <- unnest_paragraphs(notes, s, text)
r <- unnest_regex(notes, s, text)
r <- unnest_characters(notes, s, text)
weights <- bind_tf_idf(count(words, id, word), word, id, n) #> weights is dataset(id, word, n, tf, idf, tf_idf)
moods <- inner_join(words, get_sentiments("bing"), by = "word") #> moods is dataset(id, z, word, sentiment)
r <- get_stopwords() # needs: stopwords
r <- reorder_within(words$word, words$id, words$z)
wrong <- unnest_tokens(notes, word, body) #> error
=== fastDummies
d <- data.frame(g = c("a", "b"), h = c("u", "v"), x = 1:2)
r <- fastDummies::dummy_cols(d) #> r is dataset
r <- fastDummies::dummy_columns(d, "g", remove_selected_columns = TRUE, remove_first_dummy = TRUE)
r <- fastDummies::dummy_cols(d, remove_selected_columns = TRUE)
r <- fastDummies::dummy_cols(dplyr::group_by(d, h), c("g", "absent"))
r <- fastDummies::dummy_cols(d$g)
=== furrr
library(furrr)
runs <- future_map_dfr(1:2, ~ data.frame(run = .x), .options = furrr_options(seed = TRUE)) #> runs is dataset(run)
parts <- future_map(c(a = 1, b = 2), function(i) cars) #> parts is list
sums <- future_map2_dbl(1:2, 3:4, `+`) #> sums is vector
r <- future_pmap_chr(list(1:2, 3:4), paste)
r <- future_imap(c(a = 1), ~ .y)
r <- future_walk(1:2, identity)
r <- future_map_if(list(1, "a"), is.numeric, ~ .x + 1)
r <- future_map_at(list(1, "a"), 1, ~ .x + 1)
r <- future_modify(cars, as.character)
=== slider
library(slider)
means <- slide_dbl(1:5, mean, .before = 1) #> means is vector
r <- slide(1:3, ~ 1, .before = 1, .complete = TRUE)
r <- slide(cars, ~ .x, .before = 1)
fits <- slide_dfr(cars, ~ data.frame(m = mean(.x$dist)), .before = 2) #> fits is dataset
r <- slide2_int(1:3, 1L, ~ length(.x))
r <- slide_index_lgl(1:3, 1:3, ~ any(.x > 1))
r <- slide_period_chr(1:3, as.Date("2020-01-01") + 1:3, "year", ~ "a")
r <- slide_mean(1:5, before = 1)
r <- slide_index_sum(1:5, 1:5, before = 1)
r <- slide_any(c(TRUE, FALSE))
=== janitor
library(janitor)
d <- data.frame(`Home Town` = c("a", "a", "b"), h = c("u", "v", "u"), m = c(NA, 1, 1), check.names = FALSE)
by_town <- clean_names(dplyr::group_by(d, `Home Town`))
counts <- dplyr::summarise(by_town, n = dplyr::n()) #> counts is dataset(home_town, n)
d <- clean_names(d)
r <- tabyl(d, m)
shown <- tabyl(d, m, show_na = FALSE) #> shown is dataset(m, n, percent)
r <- tabyl(d$h)
crossed <- tabyl(d, home_town, h)
totals <- adorn_pct_formatting(adorn_totals(shown)) #> totals is dataset(m, n, percent)
r <- adorn_totals(crossed, c("row", "col"), name = "All")
r <- adorn_totals(shown, "both")
r <- untabyl(adorn_ns(adorn_rounding(adorn_percentages(crossed))))
r <- adorn_title(crossed)
twice <- get_dupes(d, h) #> twice is dataset(h, dupe_count, home_town, m)
r <- get_dupes(by_town)
r <- compare_df_cols(d, cars)
r <- compare_df_cols_same(d, cars)
r <- convert_to_date(c("2020-01-01", "40000"))
r <- convert_to_datetime(40000.5)
r <- round_half_up(c(0.5, 1.5))
r <- signif_half_up(12.5, 2)
r <- round_to_fraction(1.6, 4)
=== sjlabelled
library(sjlabelled)
wave <- tibble::tibble(id = 1:3, trust = haven::labelled(c(1, 2, 9), c(low = 1, high = 2), label = "Trust"))
plain <- remove_all_labels(wave) #> plain is dataset(id, trust)
some <- as_label(wave, trust) #> some is dataset(id, trust)
for (convert in list(as_character, as_factor, as_label, as_numeric, to_character, to_factor, to_label, to_numeric, drop_labels, fill_labels, tidy_labels, remove_label, zap_labels, zap_na_tags, zap_unlabelled, unlabel, as_labelled)) {
  r <- convert(wave)
  r <- convert(wave$trust)
}
r <- set_na(wave, trust, na = 9)
r <- set_labels(wave, id, labels = c(first = 1))
r <- remove_labels(replace_labels(add_labels(wave, trust, labels = c(none = 9)), trust, labels = c(no = 9)), trust, labels = 1)
r <- copy_labels(plain, wave)
r <- set_label(wave, c("Person", "Trust"))
set_label(wave$id) <- "Person"
r <- label_to_colnames(wave)
for (read in list(get_label, get_labels, get_values, get_na)) {
  r <- read(wave)
  r <- read(wave$trust)
}
r <- is_labelled(wave$trust)
=== reshape
d <- data.frame(id = 1:2, g = c("a", "b"), x = c(1, 2), y = c(3, 4))
long <- reshape::melt(d, id = c("id", "g"), variable_name = "what") #> long is dataset(id, g, what, value)
r <- reshape::melt(d)
cells <- reshape::melt(matrix(1:4, 2)) #> cells is dataset(X1, X2, value)
wide <- reshape::cast(long, id ~ what) #> wide is dataset
r <- reshape::cast(long, id ~ what | g)
r <- reshape::cast(long, id ~ what ~ g)
=== dplyr 1.2
library(dplyr)
named <- recode_values(1:3, 1 ~ "a", default = "b") #> named is vector
r <- recode_values(1:3, from = 1:2, to = c("a", "b"))
r <- replace_values(c("a", "b"), "a" ~ "c")
r <- replace_when(factor(c("a", "b")), c(TRUE, FALSE) ~ "b")
r <- when_all(c(TRUE, NA), c(TRUE, FALSE))
r <- when_any(c(TRUE, NA), c(TRUE, FALSE), na_rm = TRUE)
r <- case_when(1:2 > 0 ~ "a", .unmatched = "error")
r <- group_trim(group_by(iris[1:2, ], Species))
=== cells with names, and columns that stay
library(tidyr)
d <- tibble(a = 1, k = "p_q", l = list(list(p = 1, q = "a")), v = list(1:2))
wide <- unnest_wider(d, l) #> wide is dataset(a, k, p, q, v)
prefixed <- unnest_wider(d, l, names_sep = "_") #> prefixed is dataset(a, k, l_p, l_q, v)
long <- unnest_longer(d, v) #> long is dataset(a, k, l, v)
kept <- separate_wider_delim(d, k, "_", names = c("b", "c"), cols_remove = FALSE) #> kept is dataset(a, b, c, k, l, v)
r <- separate_wider_delim(d, k, "_", names = c("b", "c"), names_sep = "_", cols_remove = FALSE)
r <- extract_numeric("a1")
row <- tibble::as_tibble_row(c(a = 1, b = 2)) #> row is dataset(a, b)
wrong <- tibble::add_row(d, z = 1) #> error
=== purrr's parts by name, and its adverbs
library(purrr)
parts <- list(a = cars, b = 1, c = "x")
first <- keep_at(parts, c("c", "a"))[[1]] #> first is dataset(speed, dist)
r <- discard_at(parts, "a")
r <- keep_at(parts, function(names) names == "a")
r <- pluck_exists(parts, "a")
r <- pluck_depth(parts)
r <- imap_vec(c(a = 1), ~ .y)
top <- compose(head, as.data.frame)(cars) #> top is dataset(speed, dist)
size <- compose(head, nrow, .dir = "forward")(cars) #> size is vector
quiet <- quietly(head)(cars)$result #> quiet is dataset(speed, dist)
r <- slowly(head, rate_delay(0))(cars)
