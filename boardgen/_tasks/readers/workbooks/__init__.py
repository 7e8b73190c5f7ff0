"""xlsx, xls and ODS files as tables of text."""
