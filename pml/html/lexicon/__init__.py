"""The words by which pages say what their parts are: in names, in labels and in links."""
