"""Generated pairs of grey frames with their exact flow. No photograph or outside data is used."""
