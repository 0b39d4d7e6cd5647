"""The spreadsheets, the feedback and the report, all made from the ledger."""
