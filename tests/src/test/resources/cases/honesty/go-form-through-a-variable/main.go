package main

import "example.com/web"

type Order struct{}

func (o *Order) Validate(c *web.Context) error { return nil }

func (o *Order) Total() int { return 1 }

func (o *Order) spare() int { return 2 }

func place(o Order) int { return o.Total() }

func main() {
	bind := web.Bind
	web.Post("/orders", bind(Order{}), place)
}
