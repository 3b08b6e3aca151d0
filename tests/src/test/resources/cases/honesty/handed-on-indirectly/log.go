package x

import (
	"reflect"

	"github.com/v/mail"
)

type Quiet struct{}

func (*Quiet) Debugf(line string) {}

func NewLogger() mail.Logger {
	return &Quiet{}
}

type Loud struct{}

func (*Loud) Warnf(line string) {}

func Start() {
	mail.Use(&Loud{})
}

type Shim struct{}

func (Shim) AddHook() {}

var Symbols = map[string]reflect.Value{"Shim": reflect.ValueOf((*Shim)(nil))}
