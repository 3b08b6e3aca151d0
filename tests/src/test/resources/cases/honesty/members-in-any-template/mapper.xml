<if test="rank != 0"/>
