"""What every room needs: errors, progress, results, files and wording."""
