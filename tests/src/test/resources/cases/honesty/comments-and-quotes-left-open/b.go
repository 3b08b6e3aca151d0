package x
<<<<<<< HEAD
func g() { 
||||||| base
func g() { fGo()
=======
func g(a int) {
>>>>>>> b
}
var s = `x
func h() { fRaw() }
