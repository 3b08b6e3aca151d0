package x
import "reflect"
func Work(it any, name string) { reflect.ValueOf(it).MethodByName(name).Call(nil) }
