# Writes the small files in test/data/tables. Needs arrow, nanoparquet, haven, foreign, sf, R.matlab and jsonlite.
# Usage, from the repository's root: Rscript scripts/make-table-fixtures.R
dir.create("test/data/tables", showWarnings = FALSE)
setwd("test/data/tables")
unlink(list.files())

# As in make-data-fixtures.R, every text starts with "Zq-", so that a test can search outputs for it.
people <- data.frame(
  id = 1:3, wage = c(1.5, NA, 3), city = c("Zq-Bern", "Zq-Graz", "Zq-Lyon"), sex = factor(c("Zq-f", "Zq-m", "Zq-f")),
  born = as.Date("2001-01-01") + 0:2, union = c(TRUE, FALSE, NA)
)
timed <- cbind(people, seen = as.POSIXct("2020-01-01 10:00", tz = "UTC") + 1:3, at = hms::hms(1:3))

columnar <- tibble::tibble(
  timed, `big one` = bit64::as.integer64(2)^40, took = as.difftime(1:3, units = "secs"), items = list(1, 2:3, 4),
  inner = data.frame(a = 1:3), coded = haven::labelled(c(1, 2, 1), c(yes = 1)), month = structure(1:3 / 12, class = "yearmon")
)
arrow::write_parquet(people, "people.parquet")
arrow::write_parquet(columnar, "kinds.parquet")
arrow::write_parquet(dplyr::group_by(people, sex), "grouped.parquet")
nanoparquet::write_parquet(timed, "nano.parquet")
arrow::write_feather(columnar, "kinds.feather", chunk_size = 2)
arrow::write_feather(data.table::as.data.table(people), "table.feather", compression = "uncompressed")
arrow::write_feather(timed[-8], "old.feather", version = 1)

labelled <- cbind(timed, code = haven::labelled(c("a", "b", "a"), c(first = "a")))
labelled$score <- haven::labelled_spss(c(1, 9, 2), na_values = 9)
labelled$`A_long_Name@1` <- 1
haven::write_sav(labelled, "people.sav")
haven::write_sav(labelled, "people.zsav", compress = "zsav")
haven::write_sav(data.frame(before = 1, essay = strrep("Zq-", 200), after = 2), "essay.sav")
haven::write_sav(setNames(people[1:2], c("ann\u00e9e", "gr\u00f6\u00dfe_in_metern")), "accents.sav")
suppressWarnings(haven::write_sas(timed, "people.sas7bdat"))
haven::write_xpt(cbind(timed, `_n` = 1), "v5.xpt", version = 5)
long <- cbind(people, a_rather_long_name = structure(1:3, label = strrep("label ", 10)))
haven::write_xpt(long, "v8.xpt", version = 8)

pack <- function(file, connection, name) {
  out <- connection(name, "wb")
  writeBin(readBin(file, "raw", file.size(file)), out)
  close(out)
}
haven::write_dta(people, "people.dta")
pack("people.dta", gzfile, "people.dta.gz")
pack("people.sav", xzfile, "people.sav.xz")
write.csv(people, "people.csv", row.names = FALSE)
write.csv(cars, "cars.csv", row.names = FALSE)
saveRDS(people, "people.rds", compress = FALSE)
zip("people.csv.zip", "people.csv", flags = "-qX", zip = "zip")
zip("several.zip", c("cars.csv", "people.csv", "people.rds"), flags = "-qX", zip = "zip")
zip("stata.zip", "people.dta", flags = "-qX0", zip = "zip")
system("(head -n 2 people.csv | xz --check=sha256 --block-size=40; tail -n 2 people.csv | xz) > sha256.csv.xz")
unlink(c("people.csv", "cars.csv", "people.rds"))
save(people, file = "text.RData", ascii = TRUE)

foreign::write.dbf(people, "people.dbf")
points <- sf::st_as_sf(cbind(people, `_rank` = 3:1, x = 1:3, y = 4:6), coords = c("x", "y"), crs = 4326)
sf::st_write(points, "points.shp", quiet = TRUE)
sf::st_write(points, "points.geojson", quiet = TRUE)
feature <- '{"type": "Feature", "id": "%s", "properties": %s, "geometry": {"type": "Point", "coordinates": [1, 2]}}'
features <- sprintf(feature, c("a", "b"), c('{"z": 1, "tags": ["Zq-a"]}', '{"b": "Zq-b", "z": 2.5}'))
writeLines(sprintf('{"type": "FeatureCollection", "features": [%s]}', toString(features)), "uneven.geojson")

R.matlab::writeMat("arrays.mat", wage_grid = matrix(1:6 / 2, 2), n = 3L, cube = array(1:8, c(2, 2, 2)), who = "Zq-a",
                   settings = list(a = 1), fixNames = FALSE)

jsonlite::write_json(people, "people.json")
jsonlite::stream_out(people, file("people.jsonl"), verbose = FALSE)
writeLines('{"source": "Zq-a", "pages": 2, "next": null, "years": [2020, 2021], "none": [], "grid": [[1, 2], [3, 4]],
  "rows": [{"2021": 1, "2020": "NA", "_row": "a", "place": {"x": 1, "y": {"z": true}}, "tags": ["Zq-a"], "gap": null},
           null, {"late": "Zq-b", "2020": 3, "_row": "b", "place": {"w": 2}, "tags": 1}]}', "nested.json")
