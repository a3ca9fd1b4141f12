=== a change by reference shows in the tables that share the column
library(data.table)
dt <- data.table(g = c("a", "b"), h = c("p", "q"), x = 1:2)
built <- tibble::tibble(g = dt$g, h = dt$h, x = 1:2)
extended <- dplyr::mutate(dt, z = 1)
dt[1, g := "c"]
changed <- tidyr::pivot_wider(built, names_from = g, values_from = x)
also <- tidyr::pivot_wider(extended, names_from = g, values_from = x)
kept <- tidyr::pivot_wider(built, id_cols = g, names_from = h, values_from = x) #> kept is dataset(g, p, q)
