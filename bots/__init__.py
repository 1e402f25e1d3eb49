"""A bot chooses one side's orders. Each rule's tactics are in a file that is named as the rule's file is."""
