  call pack_asm
