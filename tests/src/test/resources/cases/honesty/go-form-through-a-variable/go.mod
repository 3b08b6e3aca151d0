module shop

go 1.19

require example.com/web v1.0.0
