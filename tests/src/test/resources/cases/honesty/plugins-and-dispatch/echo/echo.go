package main

type Echo struct{}

func (*Echo) SetMessageHandler(h any) {}

func NewInstance() any { return &Echo{} }
