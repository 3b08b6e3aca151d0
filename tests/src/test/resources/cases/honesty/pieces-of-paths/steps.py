def step_3(): pass
def upgrade_7(): pass
def csv_loader(): pass
def spare(): pass
def used(): pass
