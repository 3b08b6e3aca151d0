package x

import (
	"plugin"

	"github.com/v/api"
)

type Wrapper struct{}

func Load(p *plugin.Plugin, m api.Messenger) {
	p.Lookup("NewInstance")
	m.SetMessageHandler(&Wrapper{})
}

func (*Wrapper) Send() {}
