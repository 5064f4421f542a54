# The scenarios and tests in there need their own variants, which test_packages.py gives them.
collect_ignore = ["kept"]
