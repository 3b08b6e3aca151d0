module Codec
  extend FFI::Library
  attach_function :pack_rb, [:int], :int
end
