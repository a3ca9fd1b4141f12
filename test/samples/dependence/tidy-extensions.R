# R: conda
library(dplyr)
janitor::clean_names(rename(a, `Net Pay` = x)) #> net_pay from a$x
janitor::tabyl(filter(a, x > 0), g) #> n from a$g a$x
janitor::tabyl(a, g, h) #> u from a$g a$h
janitor::get_dupes(a, g, h) #> x from a$g a$h a$x
janitor::remove_empty(select(a, m), "rows")
janitor::adorn_totals(select(a, g, x, y), "col")
labelled::remove_labels(a) #> x from a$x
fastDummies::dummy_cols(a, "g") #> g_p from a$g; x from a$x
tidytext::unnest_tokens(mutate(a, text = ifelse(x > 0, "u v", "w")), word, text) #> word from a$x; y from a$x a$y
reshape::melt(a, id.vars = "id", measure.vars = c("x", "y")) #> value from a$x a$y
