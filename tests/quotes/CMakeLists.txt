rollem_test(reply rollem_quotes)
rollem_test(pace rollem_quotes)
