"""Teaching: the rules, the worked deal, the drill, the discard coach and looking back."""
