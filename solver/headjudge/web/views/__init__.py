"""The library's answers, worded and arranged for the page, which only lays them out."""
