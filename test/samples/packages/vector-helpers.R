=== Hmisc
library(Hmisc)
columns <- Cs(speed, dist)
d <- cars[columns] #> d is dataset(speed, dist)
a <- list(wtd.rank(1:3), wtd.table(c("a", "b"), 1:2), wtd.Ecdf(1:3), approxExtrap(1:2, 1:2, 3), smean.cl.boot(1:9), smedian.hilow(1:9))
b <- list(smean.sd(1:3), rcorr.cens(1:3, 1:3), rcspline.eval(1:50), impute(c(1, NA), mean), is.imputed(1:2), all.is.numeric("1"))
e <- list(latexTranslate("a_b"), escapeRegex("a.b"), upFirst("ab"), (function(...) Cs(...))(a, b))
=== matrixStats
library(matrixStats)
m <- matrix(1:6, 2)
a <- list(rowOrderStats(m, which = 1), colOrderStats(m, which = 1), rowAnyNAs(m), colAnyNAs(m), rowMaxs(m, rows = 1), colSds(m))
b <- list(rowWeightedMedians(m), colWeightedMedians(m), rowWeightedSds(m), colWeightedSds(m), rowWeightedVars(m), colWeightedVars(m))
d <- list(rowWeightedMads(m), colWeightedMads(m), rowCummins(m), colCummins(m), rowCummaxs(m), colCummaxs(m), rowTabulates(m))
e <- list(colTabulates(m), weightedMad(1:3), sum2(m), mean2(m), product(m), iqr(1:4), binCounts(1:4, bx = c(0, 2, 5)), diff2(1:3))
f <- list(binMeans(1:4, 1:4, bx = c(0, 2, 5)), anyMissing(m))
=== lubridate
library(lubridate)
day <- ymd("2020-01-31")
span <- interval(day, day + 9)
a <- list(ydm_hms("2020-31-01 1:2:3"), ydm_hm("2020-31-01 1:2"), ydm_h("2020-31-01 1"), parse_date_time2("2020", "Y"))
b <- list(fast_strptime("2020", "%Y"), fast_strptime("2020", "%Y", lt = FALSE), rollbackward(day), add_with_rollback(day, months(1)))
d <- list(force_tzs(now(), "UTC"), milliseconds(1), microseconds(1), dmilliseconds(1), dmicroseconds(1), as.interval(days(1), day))
e <- list(int_shift(span, days(1)), int_flip(span), int_standardize(span), int_diff(day + 0:2), int_overlaps(span, span))
f <- list(int_aligns(span, span), is.duration(1), is.interval(span), is.period(1), is.timepoint(day), is.timespan(span))
g <- list(make_difftime(90), format_ISO8601(day), stamp("2020-01-31"), stamp_date("2020-01-31"))
date(day) <- day + 1
qday(day) <- 2
=== stringi
library(stringi)
s <- c("a b", "c1")
a <- list(stri_detect_coll(s, "a"), stri_startswith_coll(s, "a"), stri_endswith_coll(s, "a"), stri_startswith(s, fixed = "a"))
b <- list(stri_endswith(s, fixed = "a"), stri_cmp_eq(s, s), stri_cmp_equiv(s, s), stri_duplicated(s), stri_enc_isascii(s), stri_enc_isutf8(s))
d <- list(stri_count(s, regex = "a"), stri_count_words(s), stri_count_boundaries(s), stri_numbytes(s), stri_order(s), stri_rank(s), stri_cmp(s, s))
e <- list(stri_trim_left(s), stri_trim_right(s), stri_trans_nfc(s), stri_trans_nfd(s), stri_trans_nfkc(s), stri_trans_nfkd(s))
f <- list(stri_trans_char(s, "a", "b"), stri_replace(s, "", fixed = "a"), stri_replace_first(s, "", fixed = "a"), stri_replace_na(s))
g <- list(stri_replace_last(s, "", fixed = "a"), stri_replace_first_fixed(s, "a", ""), stri_replace_last_fixed(s, "a", ""))
h <- list(stri_replace_all_charclass(s, "[a]", ""), stri_extract_first(s, regex = "a"), stri_extract_last(s, regex = "a"))
i <- list(stri_extract_first_words(s), stri_extract_last_words(s), stri_subset(s, fixed = "a"), stri_subset_regex(s, "a"))
j <- list(stri_subset_fixed(s, "a"), stri_sort(s), stri_unique(s), stri_remove_empty(s), stri_omit_na(s), stri_dup(s, 2), s %s+% s)
k <- list(stri_pad_both(s, 5), stri_enc_toascii(s), stri_escape_unicode(s), stri_unescape_unicode(s), stri_enc_mark(s), stri_flatten(s))
l <- list(stri_encode(s, "", "UTF-8"), stri_conv(s, "", "UTF-8"), stri_extract_all_fixed(s, "a"), stri_extract_all_words(s))
m <- list(stri_split_boundaries(s), stri_split(s, fixed = " "), stri_split(s, fixed = " ", simplify = TRUE), stri_split_lines(s))
n <- list(stri_extract_all(s, regex = "a"), stri_match_first_regex(s, "(a)"), stri_match_last_regex(s, "a"), stri_list2matrix(list(s)))
o <- list(stri_match_all_regex(s, "a"), stri_locate_first_regex(s, "a"), stri_locate_last_regex(s, "a"), stri_enc_detect(s))
p <- list(stri_locate_first_fixed(s, "a"), stri_locate_last_fixed(s, "a"))
stri_sub(s, 1, 1) <- "z"
=== glue and forcats
x <- 1
a <- list(glue::backtick("a"), glue::single_quote("a"), glue::double_quote(1:2), glue::glue_safe("{x}"), glue::glue_data_safe(cars, "{speed}"))
b <- forcats::lvls_union(list(factor(1:2)))
=== zoo and xts
library(xts)
x <- xts(1:200, as.POSIXct("2020-01-01", tz = "UTC") + 600 * 1:200)
a <- list(Sys.yearmon(), Sys.yearqtr(), scale_y_yearmon(), scale_y_yearqtr(), na.fill0(c(1, NA), 0))
b <- list(first(x), last(x, "1 day"), first(1:3), to.hourly(x), to.minutes(x, 20), to.minutes5(x), to.minutes15(x), to.minutes30(x))
ends <- endpoints(x, "days")
d <- list(period.sum(x, ends), period.prod(x, ends), period.max(x, ends), period.min(x, ends), make.index.unique(x), make.time.unique(x))
e <- list(ndays(x), nweeks(x), nmonths(x), nquarters(x), nyears(x), tzone(x), tclass(x), periodicity(x), is.timeBased(x), is.index.unique(x))
tzone(x) <- "UTC"
tclass(x) <- "POSIXct"
=== Matrix
library(Matrix)
m <- Matrix(c(2, 1, 1, 2), 2, sparse = TRUE)
a <- list(tril(m), triu(diag(2)), band(m, 0, 0), drop0(m), expm(m), Hilbert(2), sparseVector(1, 1, 2), spMatrix(2, 2))
b <- list(fac2sparse(factor(1:2)), Cholesky(m), lu(m), rsparsematrix(2, 2, 0.5), isDiagonal(m), isTriangular(m))
writeMM(m, "m.mtx")
back <- readMM("m.mtx") #> back is object
=== the machine
a <- list(nullfile(), extSoftVersion(), La_version(), La_library(), iconvlist(), gc.time(), getNamespaceExports("tools"))
b <- list(getNamespaceVersion("stats"), setTimeLimit(), readRenviron("settings"), maintainer("stats"), packageDate("stats"))
d <- list(tools::R_user_dir("x"), tools::showNonASCII("a"), count.fields("settings"), file_test("-d", "."), toBibtex(citation()))
e <- list(dev.list(), densCols(1:9, c(2, 4, 1, 5, 9, 3, 8, 6, 7)), dev.size())
--- settings
A=1
