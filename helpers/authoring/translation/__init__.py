"""For translators: the texts to translate, their catalogs, and the editions made from them."""
