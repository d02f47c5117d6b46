"""The features of the page. Each owns its state, its actions and its dialogs."""
