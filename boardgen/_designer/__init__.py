"""The page's own routes. All that the page shows or downloads is made here from one form."""
