library(data.table)
kept <- write.csv(a, "plain.csv", row.names = FALSE)
read.csv("plain.csv", header = TRUE) #> x from a$x
read.csv("plain.csv", col.names = c("id", "g", "h", "y", "x", "w", "m"))
fread("plain.csv", select = c("y", "w")) #> y from a$y
fread("plain.csv", key = "w") #> y from a$w a$y
kept <- fwrite(data.table(`net pay` = a$x, y = a$y), "spaced.csv")
read.csv("spaced.csv") #> y from a$y
kept <- write.table(b, "bare.txt", col.names = FALSE)
read.table("bare.txt")
kept <- saveRDS(a, "table.rds")
readRDS("table.rds") #> w from a$w
readr::write_csv(a, "tidy.csv") #> y from a$y
readr::read_csv("tidy.csv") #> g from a$g
readr::read_csv("tidy.csv", col_select = c(x = y))
kept <- haven::write_dta(b, "stata.dta")
haven::read_dta("stata.dta") #> z from b$z
