# Writes the small data files in test/data/fixtures. Needs haven, openxlsx, tibble, dplyr and data.table.
# Usage, from the repository's root: Rscript scripts/make-data-fixtures.R
setwd("test/data/fixtures")

survey <- data.frame(
  id = 1:3, wage = c(1.5, NA, 3), city = c("Bern", "Graz", "Lyon"), sex = factor(c("f", "m", "f")),
  born = as.Date("2001-01-01") + 0:2
)

for (version in 2:3) saveRDS(survey, sprintf("survey-v%d.rds", version), version = version)
for (method in c("bzip2", "xz")) saveRDS(survey, sprintf("survey-%s.rds", method), compress = method)
saveRDS(survey, "survey-plain.rds", compress = FALSE)
saveRDS(survey, "survey-ascii.rds", ascii = TRUE)

helper <- compiler::cmpfun(function(x, y = 2) if (x > y) lapply(1:3, function(i) i + x) else stop("no"))
state <- new.env()
state$self <- state
fit <- lm(dist ~ speed, cars[1:5, ])
years <- 2001:2003
labels <- as.character(1:3)
sorted <- sort(c(3, 1, 2))
grid <- matrix(1:6, 2, dimnames = list(NULL, c("a", "b", "c")))
settings <- list(alpha = 0.05, inner = list(name = "x"), nothing = NULL)
rule <- y ~ x
grouped <- dplyr::group_by(tibble::tibble(g = c("a", "b"), n = 1:2), g)
table <- data.table::data.table(k = 1:2)
latin <- setNames(data.frame(1), iconv("ann\u00e9e", "UTF-8", "latin1"))
variables <- c("helper", "state", "fit", "years", "labels", "sorted", "grid", "settings", "rule", "grouped", "table", "latin", "survey")
save(list = variables, file = "workspace-v2.RData", version = 2)
save(list = variables, file = "workspace-v3.RData", version = 3, compress = FALSE)
save(list = variables, file = "workspace-xz.RData", compress = "xz")

formats <- c(`113` = 8, `114` = 10, `115` = 12, `117` = 13, `118` = 14, `119` = 15)
for (format in names(formats)) haven::write_dta(survey, sprintf("survey-%s.dta", format), version = formats[[format]])
foreign::write.dta(survey, "survey-110.dta")

write.csv(survey, "survey.csv", row.names = FALSE)
write.csv(survey, gzfile("survey.csv.gz"), row.names = FALSE)
write.csv(setNames(survey[1:2], c("id", "ann\u00e9e")), "latin1.csv", row.names = FALSE, fileEncoding = "latin1")

book <- openxlsx::createWorkbook()
for (sheet in c("survey", "titled", "ragged")) openxlsx::addWorksheet(book, sheet)
openxlsx::writeData(book, "survey", survey)
openxlsx::writeData(book, "titled", "Wages by city")
openxlsx::writeData(book, "titled", survey[1:3], startRow = 3)
cells <- list(list("a b", 2, 2), list(2020, 2, 4), list("a b", 2, 5), list(" p  q ", 2, 7), list(1, 4, 3), list("z", 5, 8))
for (cell in cells) openxlsx::writeData(book, "ragged", cell[[1]], startRow = cell[[2]], startCol = cell[[3]])
openxlsx::saveWorkbook(book, "book.xlsx", overwrite = TRUE)

# Every text here starts with "Zq-" and every number with 91827, so that a test can search outputs for them.
planted <- local({
  people <- data.frame(
    who = factor(c("Zq-ann", "Zq-bob", "Zq-cy")), note = c("Zq-a", "Zq-b", "Zq-c"), pay = c(918273, 918274, 918276),
    row.names = c("Zq-r1", "Zq-r2", "Zq-r3")
  )
  list(
    people = people, key = "Zq-key", ids = c("Zq-1", "Zq-2", "Zq-3"), n = 918273, f = people$who,
    scores = c(`Zq-x` = 918273, `Zq-y` = 918274), m = matrix(1:4, 2, dimnames = list(c("Zq-m1", "Zq-m2"), c("u", "v"))),
    cross = table(people$who, people$note), cfg = list(host = "Zq-host", inner = list(port = 918273)),
    fit = eval(quote(lm(pay ~ who, people)), list(people = people), globalenv())
  )
})
save(list = names(planted), envir = list2env(planted), file = "planted.RData")
saveRDS(planted, "planted.rds")
haven::write_dta(planted$people, "planted.dta")
openxlsx::write.xlsx(planted$people, "planted.xlsx", rowNames = TRUE)
