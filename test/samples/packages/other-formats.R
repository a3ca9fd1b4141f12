# R: conda
# needs: arrow feather foreign haven jsonlite nanoparquet R.matlab readr rio sf
=== qs and qs2
d <- data.frame(g = c("a", "b"), v = 1:2)
k <- list(n = 1)
x <- qs::qsave(d, "d.qs", preset = "fast")
x <- qs::qread("d.qs") #> x is dataset(g, v)
x <- qs::qsavem(d, k, file = "both.qs", preset = "fast")
x <- qs2::qs_save(k, "k.qs2")
x <- qs2::qs_read("k.qs2") #> x is list
x <- qs2::qd_save(d, "d.qdata")
x <- qs2::qd_read("d.qdata") #> x is dataset(g, v)
x <- qs2::qs_savem(k, file = "k2.qs2")
rm(d, k)
qs::qload("both.qs")
x <- d #> x is dataset(g, v)
x <- qs::qread("both.qs")$d
qs::qreadm("both.qs")
rm(k)
qs2::qs_readm("k2.qs2")
x <- k #> x is list
=== MAT files
x <- R.matlab::writeMat("m.mat", a_b = 1:3, s = "x", m = matrix(1:6, 2), d = cars)
x <- R.matlab::readMat("m.mat") #> x is list
m <- x$m #> m is matrix
x <- R.matlab::readMat("m.mat", fixNames = FALSE)
=== columnar formats
d <- data.frame(g = c("a", "b"), h = 1:2, v = c(1, 2))
x <- nanoparquet::write_parquet(d, "d.parquet")
x <- nanoparquet::read_parquet("d.parquet") #> x is dataset(g, h, v)
x <- nanoparquet::read_parquet("d.parquet", col_select = c("v", "g")) #> x is dataset(v, g)
x <- arrow::read_parquet("d.parquet", col_select = c(g, v)) #> x is dataset(g, v)
x <- arrow::read_parquet("d.parquet", col_select = c(z = v))
x <- nanoparquet::append_parquet(d, "d.parquet")
x <- nanoparquet::read_parquet("d.parquet")
x <- arrow::write_ipc_file(d, "d.arrow")
x <- arrow::read_ipc_file("d.arrow", col_select = c(v, g)) #> x is dataset
x <- arrow::write_csv_arrow(d, "d.csv")
x <- arrow::read_csv_arrow("d.csv") #> x is dataset
x <- list(arrow::read_csv2_arrow("d.csv", quote = ""), arrow::read_tsv_arrow("d.csv", quote = ""), arrow::read_delim_arrow("d.csv"))
x <- list(arrow::open_csv_dataset("d.csv"), arrow::open_delim_dataset("d.csv"), arrow::open_tsv_dataset("d.csv", quote = ""))
writeLines('{"a": 1}', "d.json")
x <- arrow::read_json_arrow("d.json")
x <- fst::write_fst(d, "d.fst")
x <- fst::read_fst("d.fst", c("v", "g"), to = 1) #> x is dataset(v, g)
=== a dataset of several files
library(dplyr)
x <- arrow::write_dataset(data.frame(g = c("a", "b"), v = 1:2), "parts", partitioning = "g")
parts <- arrow::open_dataset("parts")
query <- filter(parts, v > 1) #> steps filter
x <- collect(query) #> x is dataset
=== OpenDocument
d <- data.frame(`a b` = 1, c = "x", check.names = FALSE)
x <- readODS::write_ods(d, "d.ods")
x <- readODS::read_ods("d.ods") #> x is dataset(a b, c)
x <- readODS::read_ods("d.ods", col_names = FALSE) #> x is dataset
x <- readODS::write_fods(d, "d.fods")
x <- readODS::read_fods("d.fods", as_tibble = FALSE) #> x is dataset(a b, c)
x <- list(readODS::list_ods_sheets("d.ods"), readODS::list_fods_sheets("d.fods"), readODS::ods_sheets("d.ods"))
=== databases
library(DBI)
con <- dbConnect(RSQLite::SQLite(), ":memory:") #> con is object
dbWriteTable(con, "cars", cars)
x <- dbGetQuery(con, "select speed from cars") #> x is dataset; steps load
x <- dbReadTable(con, "cars") #> x is dataset
res <- dbSendQuery(con, "select * from cars")
x <- dbFetch(res) #> x is dataset
dbClearResult(res)
res <- dbSendStatement(con, "delete from cars where speed > 9")
dbClearResult(res)
x <- list(dbExecute(con, "delete from cars"), dbListTables(con), dbListFields(con, "cars"), dbExistsTable(con, "a"))
dbRemoveTable(con, "cars")
dbDisconnect(con)
=== fs
library(fs)
x <- path_file(c("a/b.csv", "c.tar.gz")) #> x is vector
x <- path_ext(c("a.b/c", "c.tar.gz", ".Rprofile", "a/.b"))
x <- path_ext_remove(c("a.b/c", "d/c.tar.gz", ".Rprofile", "a/.b"))
x <- list(path_dir("a/b"), path_ext_set("a", "csv"), path_rel("a"), path_tidy("a//b"), path_sanitize("a?"))
x <- list(path_wd("a.csv"), path_home("a", ext = "csv"), path_temp(), file_temp())
dir_create("in")
x <- list(file_create("in/a.txt"), is_file("in"), is_dir("in"), file_size("in/a.txt"), dir_copy("in", "out"))
x <- file_info("in/a.txt") #> x is dataset
x <- dir_info("in") #> x is dataset
=== crossing and repeating rows
d <- data.frame(g = c("a", "b"), n = 1:2, v = 3:4)
x <- reshape::expand.grid.df(d, data.frame(k = 1:3)) #> x is dataset(g, n, v, k)
x <- splitstackshape::expandRows(d, "n") #> x is dataset(g, v)
x <- splitstackshape::expandRows(data.table::as.data.table(d), "n", drop = FALSE) #> x is dataset(g, n, v)
x <- splitstackshape::expandRows(d, 2, count.is.col = FALSE) #> x is dataset(g, n, v)
