# R: conda
library(labelled)
wave <- tibble::tibble(id = 1:3, trust = haven::labelled(c(1, 2, 9), c(low = 1, high = 2)))
plain <- remove_labels(wave) #> plain is dataset(id, trust)
factors <- to_factor(wave) #> factors is dataset(id, trust)
texts <- to_character(wave$trust) #> texts is vector
bare <- unlabelled(remove_val_labels(remove_var_label(wave)))
cleaned <- drop_unused_value_labels(user_na_to_na(remove_user_na(wave)))
named <- set_variable_labels(wave, id = "Person") #> named is dataset(id, trust)
coded <- remove_value_labels(add_value_labels(set_value_labels(wave, id = c(a = 1)), id = c(b = 2)), id = 1)
missing <- set_na_values(wave, trust = 9)
var_label(wave$id) <- "Person"
val_labels(wave$id) <- c(first = 1) #> wave is dataset(id, trust)
for (convert in list(nolabel_to_na, val_labels_to_na, sort_val_labels, update_labelled, to_labelled)) r <- convert(as.data.frame(wave))
r <- remove_attributes(set_na_range(wave, trust = c(8, 9)), "label")
copied <- copy_labels(wave, plain) #> copied is dataset(id, trust)
r <- copy_labels_from(plain, wave)
val_label(wave$trust, 9) <- "none"
na_values(wave$trust) <- 9
na_range(wave$trust) <- c(7, 8)
for (read in list(var_label, val_labels, na_values, na_range, get_variable_labels, get_value_labels)) {
  r <- read(wave)
  r <- read(wave$trust)
}
r <- var_label(wave, unlist = TRUE)
found <- look_for(wave) #> found is dataset
