def purge(): pass
def rebuild(): pass
def notify_all(): pass
def digest(): pass
def reindex(): pass
def compact_db(): pass
def vacuum(): pass
def warm_cache(): pass
def rotate(): pass
def export_rows(): pass
def sweep_up(): pass
def make_app(): pass
def seed(): pass
def nightly():
    purge(); rebuild(); notify_all(); digest(); reindex(); compact_db(); vacuum(); warm_cache(); rotate(); export_rows(); sweep_up(); make_app(); seed()
