use Gate
