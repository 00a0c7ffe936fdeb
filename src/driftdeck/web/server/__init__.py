"""What every route shares: the site, its guards and limits, requests and errors."""
