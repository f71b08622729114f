---A screen waits until each of its players has answered. The answer itself changes nothing.
return function() end
