# R: conda
# needs: bookdown quarto
=== a document steers knitr
d <- data.frame(a = 1)
out <- rmarkdown::render("report.Rmd", params = list(more = TRUE), run_pandoc = FALSE, quiet = TRUE) #> out is vector
z <- d #> z is dataset(a, b, c)
--- report.Rmd
---
params:
  more: false
---
```{r}
knitr::read_chunk("parts.txt")
knitr::opts_chunk$set(eval = params$more)
```
```{r}
<<add>>
text <- knitr::knit_child("_part.Rmd", quiet = TRUE)
knitr::knit_exit()
```
```{r}
d$never <- 0
```
--- parts.txt
## ---- add
d$b <- 2
--- _part.Rmd
```{r}
d$c <- 3
```
=== a book
out <- bookdown::render_book("book", "bookdown::markdown_document2", quiet = TRUE) #> out is vector
z <- d #> z is dataset(a)
--- book/index.Rmd
---
title: Book
site: bookdown::bookdown_site
---
# One
```{r}
d <- data.frame(a = 1)
```
