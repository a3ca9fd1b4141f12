import { definePackage } from '../model.js';
import { words } from '../shared/text.js';

export default definePackage({ attaches: words('ggplot2 tibble tidyr readr purrr dplyr stringr forcats lubridate') });
