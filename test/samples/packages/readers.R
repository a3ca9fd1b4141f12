=== readr
library(readr)
a <- read_csv("odd.csv") #> a is dataset(a...1, ...2, a...3, b, c, 2020); steps load
b <- read_csv("d.csv", col_types = "c_?D") #> b is dataset(id, score, day)
c <- read_csv("d.csv", col_types = cols(id = col_character(), day = col_skip(), .default = "?")) #> c is dataset(id, name, score)
d <- read_csv("d.csv", col_types = cols_only(score = col_double(), id = col_integer())) #> d is dataset(id, score)
e <- read_csv("d.csv", col_select = c(score, id)) #> e is dataset(score, id)
f <- read_csv("d.csv", col_names = FALSE, skip = 1, n_max = 1) #> f is dataset(X1, X2, X3, X4)
g <- read_csv("d.csv", col_names = c("a", "b", "c", "d"), locale = locale(encoding = "latin1")) #> g is dataset(a, b, c, d)
h <- read_csv2("semi.csv") #> h is dataset(a, b)
i <- read_delim("semi.csv", ";") #> i is dataset(a, b)
j <- read_delim("d.csv") #> j is dataset(id, name, score, day)
k <- read_tsv(I("a\tb\n1\t2")) #> k is dataset(a, b)
l <- read_csv("a,b\n1,2") #> l is dataset(a, b)
m <- read_table("space.txt") #> m is dataset(x, y)
n <- read_fwf("space.txt", fwf_widths(c(1, 2))) #> n is dataset
o <- problems(a)
p <- vroom::vroom("d.csv") #> p is dataset(id, name, score, day)
q <- read_csv("d.csv", col_types = list(col_number(), col_factor(), col_guess(), col_date()))
r <- list(col_logical(), col_datetime(), col_time())
s <- read_csv("odd.csv", name_repair = "minimal")
t <- read_delim("odd.csv", ",")
lines <- read_lines("d.csv")
text <- read_file("d.csv")
--- odd.csv
a,,a, b ," c ",2020
1,2,3,007,5,6
--- d.csv
id,name,score,day
1,Ann,1.5,2020-01-01
2,Bo,NA,2020-01-02
--- semi.csv
a;b
1,5;x
--- space.txt
x y
1 2
=== readr reads what was written
library(readr)
write.csv(cars, "base.csv")
a <- read_csv("base.csv") #> a is dataset(...1, speed, dist)
same <- write_csv(cars, "a.csv") #> same is dataset(speed, dist); steps save
b <- read.csv("a.csv") #> b is dataset(speed, dist)
write_excel_csv(cars, "b.csv")
c <- read_csv("b.csv") #> c is dataset(speed, dist)
write_csv2(cars, "c.csv")
write_excel_csv2(cars, "c.csv")
d <- read_csv2("c.csv") #> d is dataset(speed, dist)
write_tsv(cars, "d.tsv")
e <- read_tsv("d.tsv") #> e is dataset(speed, dist)
write_delim(cars, "e.txt", delim = "|")
f <- data.table::fread("e.txt") #> f is dataset(speed, dist)
vroom::vroom_write(cars, "f.tsv")
g <- vroom::vroom("f.tsv") #> g is dataset(speed, dist)
write_rds(women, "w.rds")
h <- read_rds("w.rds") #> h is dataset(height, weight)
write_lines("a", "l.txt")
write_file("a", "l.txt")
=== fread
library(data.table)
a <- fread("d.csv") #> a is dataset(id, name, V3, big); steps load
b <- fread(file = "d.csv", select = c("name", "id")) #> b is dataset(name, id)
c <- fread("d.csv", drop = 2:3, data.table = FALSE) #> c is dataset(id, big)
d <- fread("d.csv", col.names = c("p", "q", "r", "s"), nrows = 1) #> d is dataset(p, q, r, s)
e <- fread("numbers.txt") #> e is dataset(V1, V2)
f <- fread("years.csv") #> f is dataset(area, 2020)
g <- fread("title.csv") #> g is dataset
h <- fread("title.csv", skip = 1) #> h is dataset(a, b)
i <- fread("a b\n1 2") #> i is dataset(a, b)
j <- fread(text = "a|b\n1|x", stringsAsFactors = TRUE) #> j is dataset(a, b)
k <- fread("d.csv", header = FALSE) #> k is dataset(V1, V2, V3, V4)
fwrite(a, "out.csv") #> steps save
l <- fread("out.csv") #> l is dataset(id, name, V3, big)
write.csv(cars, "base.csv")
m <- fread("base.csv") #> m is dataset(V1, speed, dist)
write.table(cars, "base.txt")
n <- fread("base.txt") #> n is dataset(V1, speed, dist)
o <- fread("words.csv") #> o is dataset
write.csv(data.frame(word = c("a", "b")), "labels.csv")
p <- fread("labels.csv") #> p is dataset
--- words.csv
"",word
a,b
--- d.csv
id,name,,big
1,Ann Lee,1.5,12345678901
2,Bo Li,NA,2
--- numbers.txt
1	2
3	4
--- years.csv
area;2020
1;2
--- title.csv
Title
a,b
1,2
=== Stata, SPSS and SAS
library(haven)
d <- data.frame(id = 1:2, first_name = c("a", "b"), sex = factor(c("f", "m")))
same <- write_dta(d, "d.dta")
a <- read_dta("d.dta") #> a is dataset(id, first_name, sex)
b <- read_stata("d.dta", col_select = c(sex, id), n_max = 1) #> b is dataset(id, sex)
write_sav(d, "d.sav")
c <- read_sav("d.sav") #> c is dataset(id, first_name, sex)
e <- read_spss("d.sav")
f <- foreign::read.spss("d.sav") #> f is list
g <- foreign::read.spss("d.sav", to.data.frame = TRUE) #> g is dataset
write_xpt(cars, "d.xpt")
h <- read_xpt("d.xpt") #> h is dataset
i <- read_sas(system.file("examples", "iris.sas7bdat", package = "haven")) #> i is dataset
foreign::write.dta(d, "old.dta")
j <- foreign::read.dta("old.dta", convert.underscore = TRUE) #> j is dataset(id, first.name, sex)
readstata13::save.dta13(d, "new.dta")
k <- readstata13::read.dta13("new.dta") #> k is dataset(id, first_name, sex)
foreign::write.dbf(d, "d.dbf")
l <- foreign::read.dbf("d.dbf") #> l is dataset
m <- foreign::read.arff("d.arff") #> m is dataset
--- d.arff
@relation r
@attribute a numeric
@data
1
=== labels and parsers
library(haven)
x <- labelled(c(1, 2), c(yes = 1, no = 2)) #> x is vector
d <- tibble::tibble(x, s = c("1", "2"))
a <- as_factor(x) #> a prints vector-opaque<factor>[2]
b <- as_factor(d) #> b is dataset(x, s)
c <- zap_labels(d) #> c is dataset(x, s)
e <- zap_widths(zap_missing(zap_formats(zap_label(x)))) #> e is vector
library(readr)
f <- parse_number(c("$1", "2%")) #> f prints vector-opaque<number>[2]
g <- list(parse_double("1"), parse_integer("1"), parse_logical("T"), parse_character("a"), parse_factor("a"))
h <- list(parse_date("2020-01-01"), parse_datetime("2020-01-01"))
i <- type_convert(d) #> i is dataset(x, s)
=== workbooks
d <- data.frame(id = 1:2, `a b` = c("x", "y"), check.names = FALSE)
openxlsx::write.xlsx(list(one = d, two = cars), "d.xlsx")
a <- readxl::read_excel("d.xlsx") #> a is dataset(id, a b)
b <- readxl::read_xlsx("d.xlsx", sheet = "two") #> b is dataset(speed, dist)
c <- openxlsx::read.xlsx("d.xlsx") #> c is dataset(id, a.b)
e <- openxlsx::readWorkbook("d.xlsx", 2) #> e is dataset(speed, dist)
f <- readxl::excel_sheets("d.xlsx") #> f is vector
g <- openxlsx::getSheetNames("d.xlsx")
h <- readxl::read_xls(readxl::readxl_example("datasets.xls")) #> h is dataset
library(openxlsx)
old <- loadWorkbook("d.xlsx") #> old is object
book <- createWorkbook() #> book is object
addWorksheet(book, "s")
writeData(book, "s", d)
writeDataTable(book, "s", cars, startRow = 9)
addStyle(book, "s", createStyle(fontSize = 9), 1, 1)
setColWidths(book, "s", 1, 9)
mergeCells(book, "s", 1:2, 5)
freezePane(book, "s", firstRow = TRUE)
saveWorkbook(book, "e.xlsx")
=== rio and JSON
rio::export(cars, "d.csv")
a <- rio::import("d.csv") #> a is dataset(speed, dist)
rio::export(cars, "d.dta")
b <- rio::import("d.dta") #> b is dataset(speed, dist)
jsonlite::write_json(cars, "d.json")
c <- jsonlite::fromJSON("d.json")
d <- jsonlite::read_json("d.json")
e <- jsonlite::toJSON(cars) #> e is vector
yaml::write_yaml(list(a = 1), "d.yml")
f <- yaml::read_yaml("d.yml")
=== paths and processes
here::i_am("main.R")
a <- read.csv(here::here("data", "d.csv")) #> a is dataset(x)
b <- read.csv(fs::path("data", "d.csv")) #> b is dataset(x)
c <- list(fs::path_abs("data"), fs::path_real("data"), fs::path_norm("./data"), fs::path_expand("~/a"))
d <- list(fs::path_file("a/b.c"), fs::path_dir("a/b.c"), fs::path_ext("a/b.c"), fs::path_ext_remove("a/b.c"))
e <- fs::dir_ls("data")
f <- list(fs::file_exists("data"), fs::dir_exists("data"), fs::dir_create("out"))
g <- list(fs::file_copy("data/d.csv", "out/a"), fs::file_move("out/a", "out/b"), fs::file_delete("out/b"), fs::dir_delete("out"))
h <- rstudioapi::isAvailable()
status <- system("true") #> status is vector
output <- system("echo a", intern = TRUE)
captured <- system2("echo", "a", stdout = TRUE)
piped <- pipe("echo a")
closeAllConnections()
got <- download.file(paste0("file://", normalizePath("data/d.csv")), "copy.csv", quiet = TRUE)
address <- url(paste0("file://", normalizePath("data/d.csv")))
zip::zip("d.zip", "copy.csv")
listing <- unzip("d.zip", list = TRUE) #> listing is dataset(Name, Length, Date)
unpacked <- unzip("d.zip")
member <- unz("d.zip", "copy.csv")
tar("d.tar", "data")
members <- untar("d.tar", list = TRUE)
--- data/d.csv
x
1
=== other R processes
system("Rscript --vanilla first.R")
a <- readRDS("first.rds") #> a is dataset(speed, dist)
system2("Rscript", c("--no-save", "second.R"))
b <- readRDS("second.rds") #> b is dataset(height, weight)
system(paste("R CMD BATCH", "third.R"))
c <- readRDS("third.rds") #> c is dataset(Time, demand)
out <- knitr::knit("report.Rmd", quiet = TRUE)
d <- readRDS("report.rds") #> d is dataset(Girth, Height, Volume)
--- first.R
saveRDS(cars, "first.rds")
--- second.R
saveRDS(women, "second.rds")
--- third.R
saveRDS(BOD, "third.rds")
--- report.Rmd
```{r}
saveRDS(trees, "report.rds")
```
=== packaged datasets
a <- MASS::Boston #> a is dataset
data("CPS1985", package = "AER")
b <- CPS1985 #> b is dataset(wage, education, experience, age, ethnicity, region, gender, occupation, sector, union, married)
library(survival)
c <- aml #> c is dataset(time, status, x)
data(cancer)
d <- ovarian #> d is dataset
library(ggplot2)
e <- economics #> e is dataset(date, pce, pop, psavert, uempmed, unemploy)
f <- dplyr::starwars #> f is dataset
library(plm)
data(Grunfeld)
g <- Grunfeld #> g is dataset(firm, year, inv, value, capital)

=== brackets drop readr's class
d <- readr::read_csv("d.csv")
x <- list(d[1], d[1, ], d[, "a"], d[], head(d), unique(d), na.omit(d), rev(d), subset(d, a > 0), split(d, 1))
--- d.csv
a,b
1,2

=== first rows that are not what they seem
x <- read.csv("blank.csv")
x <- data.table::fread("short.csv")
x <- data.table::fread("labelled.csv", nrows = 1)
x <- data.table::fread("single.csv")
write.table(data.frame(a = 1:3, b = "p"), "bare.csv", sep = ",", col.names = FALSE)
x <- read.csv("bare.csv")
x <- read.csv("bare.csv", header = FALSE) #> x is dataset(V1, V2, V3)
--- blank.csv
""
TRUE
--- labelled.csv
a,b
r,p,1
s,q,2
--- single.csv
a
p
"q, r"
--- short.csv
a,b
r,1,p
s,1,1

=== columns that are bound to what readr has read
library(dplyr)
d <- readr::read_csv("d.csv")
label <- c("u", "v")
a <- cbind(label, d) #> a is dataset(label, g, x)
b <- cbind(d[1:2, ], d$x) #> b is dataset(g, x, d$x)
e <- cbind(mutate(d, y = x), stringr::str_split_fixed(d$g, "_", 2)) #> e is dataset(g, x, y, 1, 2)
f <- cbind(merge(d, d, by = "g"), label) #> f is dataset(g, x.x, x.y, label)
h <- cbind(group_by(d, g), x = 1:2)
k <- as.data.frame(stringr::str_locate(d$g, "_")) #> k is dataset(start, end)
--- d.csv
g,x
a_b,1
c_d,2
=== files that the script writes from a matrix, or without rows
write.csv(matrix(1:4, 2), "m.csv")
x <- read.csv("m.csv") #> x is dataset(X, V1, V2)
write.csv(data.frame(a = runif(sample(0:1, 1) * 0)), "none.csv")
x <- data.table::fread("none.csv")
--- m.csv
stale
=== shipped files that the script replaces in odd ways
writeLines(c("i,j", "1,p"), "a.csv")
x <- read.csv("a.csv") #> x is dataset(i, j)
write.table(data.frame(z = c("1", "2"), k = TRUE), "b.csv", sep = ",")
x <- data.table::fread("b.csv", header = TRUE)
file.copy("./c.csv", "c.csv", overwrite = TRUE)
x <- data.table::fread("c.csv")
--- a.csv
old
--- c.csv
old,older
1,2
