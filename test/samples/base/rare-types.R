=== complex numbers stay complex
z <- matrix(c(1i, 2, 3, 4), 2)
a <- list(rowSums(z), colSums(z), rowMeans(z), colMeans(z), rowSums(data.frame(z = 1i)), colSums(array(1i, c(2, 2, 2))), scale(z, scale = FALSE))
b <- list(log(2, 1i), atan2(1, 1i), seq(0, 1i, length.out = 3), seq(1, by = 1i, length.out = 2), cumsum(list(1i)), weighted.mean(1, 1i))
d <- list(z %*% z, 1:2 %*% z, crossprod(z), tcrossprod(z), solve(z), solve(diag(2), c(1i, 1)), kronecker(z, z), outer(1:2, 1i))
e <- list(svd(z), qr(z), qr.R(qr(z)), qr.coef(qr(z), 1:2), mahalanobis(c(1i, 1), 0:1, diag(2)), sum(z), mean(z), diff(z), diag(z))
real <- rowSums(diag(2)) + 1:2 %*% diag(2) #> real is matrix
=== logical operators keep raw vectors raw
r <- as.raw(1:2)
a <- list(r & r, r | r, xor(r, r), !r, !matrix(r), r == r, charToRaw("a") & r[1])
=== versions stay lists
v <- c(packageVersion("base"), package_version("1.2"))
oldest <- min(v) #> oldest is object
a <- list(max(v), range(v), v[1], rev(v), sort(v), unique(v), rep(v, 2), min(getRversion(), "1.0"), min(as.numeric_version(c("1", "2"))))
b <- list(max(R_system_version("1.2.3")), min(as.package_version("1.2")), as.numeric_version(v), v[[1]], v[[1, 1]], v[[c(1, 1)]])
d <- list(c(numeric_version("1"), v), is.numeric_version(v), is.package_version(v), v == "1.2", v != "1.2", v < "2", v <= "2.0", v > "2.0")
recent <- getRversion() >= "4.0" #> recent is vector
=== find gives names or positions
a <- list(find("sum"), find("sum", numeric = TRUE), find("sum", numeric = runif(1) < 2))
=== arithmetic needs numbers
a <- "1" + 1 #> error
b <- -letters #> error
d <- sqrt(paste(1:2)) #> error
e <- "1" < 1 #> e is vector
=== further helpers
a <- list(slice.index(diag(2), 1), sort.int(c(b = 2, a = NA)), all.names(quote(a + b)), labels(list(a = 1)), comment(cars), hat(1:5))
b <- list(weighted.residuals(lm(dist ~ speed, cars)), medpolish(diag(3)), make.link("logit"), power(0.5), formatUL("a"), formatOL("a"))
loadings <- matrix(c(0.9, 0.8, 0.2, 0.1, 0.3, 0.7), 3)
d <- list(varimax(loadings), promax(loadings), varimax(loadings[, 1, drop = FALSE]), person("A", "B"))
e <- list(palette.colors(2), palette.pals(), hcl.pals(), n2mfrow(3), axisTicks(0:1, FALSE), rgb2hsv(1, 2, 3), trans3d(1, 1, 1, diag(4)))
f <- convertColor(matrix(0.5, 1, 3), "sRGB", "Lab")
