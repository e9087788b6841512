## Cuerpo a cuerpo

bare-hands = con las manos
with-item = con { $item }
option-attack = Atacar a { $target } { $weapon }
option-attack-bare = Atacar a { $target } cuerpo a cuerpo
option-finish = Rematar a { $target }
option-shove = Empujar a { $target }
option-break-free = Liberarse de { $target }
option-let-go = Soltar a { $target }
swung = { $who } va a por { $target } { $weapon }.
    .second = { $who } lanza un golpe a { $target } { $weapon }.
    .third = { $who } arremete contra { $target } { $weapon }.
missed = El golpe de { $who } solo encuentra aire.
    .second = { $target } ya no está donde apuntaba { $who }.
    .third = { $who } no alcanza a { $target } por un palmo.
shoved = { $outcome ->
    [jolted] { $target } se sobresalta, y { $who } gana algo de distancia.
    [done] { $target } retrocede a trompicones, lejos de { $who }.
   *[tried] { $who } carga con el hombro contra { $target }.
}
struggled = { $outcome ->
    [free] { $who } se zafa de { $target } de un tirón.
   *[held] { $who } se revuelve, y { $target } solo aprieta más.
}
let-go = { $who } suelta a { $target }.

## Bloquear

prompt-block = { $target } ataca. ¿Bloquea { $who }?
option-block = Bloquear
option-no-block = Arriesgarse y conservar la acción
prompt-block-spend = { $who } tiene { $left ->
    [one] un éxito
   *[other] { $left } éxitos
} del bloqueo. ¿Para qué?
option-parry = Anular { $count } de los éxitos del ataque (tiene { $left })
option-no-counter = Dejarlo así
option-counter = Contraatacar a { $target }
blocked = { $who } desvía el golpe de { $target }.
    .second = { $who } frena a { $target } justo a tiempo.
countered = { $who } le devuelve el golpe a { $target }.

## Disparar

option-shoot = Disparar a { $target } con { $item }
option-burst = Disparar una ráfaga a { $target } con { $item }, por 1 de Estrés
option-throw = Lanzar { $item } a { $target }
option-aim = Apuntar: +{ $dice } al próximo disparo
option-cover = Cubrirse tras { $cover }: armadura { $armour }
option-keep-on = Concentrar el resto en { $target }
option-spray = Barrer también a { $target }
why-unloaded = No tiene munición. Antes hay que recargar.
why-out-of-range = Eso queda fuera del alcance del arma.
why-through-dark = Hay una zona oscura en medio, y no se puede disparar a través de ella.
why-out-of-the-dark = Con esta oscuridad no se puede disparar a otra zona. Enciende una luz o sal de aquí.
why-deathless = { $who } es una máquina y no puede morir. Más que apagarse no va a hacer.
why-no-gun = { $who } no tiene con qué disparar.
why-not-drawn = Hace falta un arma en la mano. Antes hay que sacar { $item }.
why-loaded = No hace falta recargar.
why-no-cover = Aquí no hay nada tras lo que cubrirse.
option-any-shot = Disparar a { $target }
option-any-cover = Cubrirse
option-any-overwatch = Ponerse en guardia
cover-bushes = un resguardo endeble
cover-furniture = unos bultos
cover-door = la puerta
cover-inner-bulkhead = algo macizo
cover-outer-bulkhead = un mamparo exterior
cover-armoured-bulkhead = un mamparo blindado
fired = { $manner ->
    [throw] { $who } arroja { $item } contra { $target }.
    [burst] { $who } apunta a { $target } y no suelta el gatillo.
    [flame] { $who } lanza una lengua de fuego contra { $target }.
   *[shot] { $who } dispara { $item } contra { $target }.
}
    .second = { $manner ->
        [throw] { $who } le tira { $item } a { $target }.
        [burst] { $item } martillea mientras { $who } barre a { $target }.
        [flame] { $item } ruge, y { $who } vuelca el fuego sobre { $target }.
       *[shot] { $who } pone a { $target } en la mira y aprieta.
    }
    .third = { $manner ->
        [throw] { $who } lanza { $item } a { $target }.
        [burst] { $who } abre fuego contra { $target }, y el estruendo lo llena todo.
        [flame] { $who } incendia el aire alrededor de { $target }.
       *[shot] { $who } le suelta un tiro a { $target }.
    }
shot-wide = Pasa lejos de { $target }.
    .second = { $who } falla.
    .third = Pasa tan cerca que { $target } nota el aire.
raked = La ráfaga alcanza también a { $who }.
ran-dry = { $item } chasquea en las manos de { $who }. Sin munición.
    .second = { $who } ha vaciado { $item }.
took-aim = { $who } apunta.
    .second = { $who } afirma el pulso.
took-cover = { $who } se agacha tras { $cover }.

## Posición de guardia

option-overwatch = Ponerse en guardia hacia { $zone }
option-overwatch-here = Ponerse en guardia aquí
option-overwatch-late = { $watch }, para disparar en la próxima Ronda
watched = { $who } mantiene el arma apuntando a { $zone }.
    .second = { $who } cubre { $zone } con el dedo en el gatillo.
prompt-overwatch = { $who } tiene a { $target } en la mira. ¿Disparar primero?
option-fire-now = Disparar a { $target }
option-hold-fire = No disparar todavía

## Las ventajas de un impacto

option-all-damage = Sumar { $left } al daño
stunt-swap = quitarle la iniciativa a { $target } desde la próxima Ronda
stunt-disarm = hacer que { $target } suelte { $item }
stunt-snatch = arrebatarle { $item } a { $target }
stunt-trip = derribar a { $target }
stunt-grapple = apresar a { $target }
stunt-pin = acorralar a { $target }
stunt-drive = hacer retroceder a { $target } hasta { $zone }
outmanoeuvred = { $who } le ha tomado la delantera a { $target }.
disarmed = A { $who } se le { $item_number ->
    [one] escapa
   *[other] escapan
} { $item } de las manos.
snatched = { $who } le arranca { $item } a { $target }.
knocked-down = { $who } cae de espaldas.
    .second = { $who } da contra el suelo.
grappled = { $who } atrapa a { $target }.
    .second = { $who } aplasta a { $target } con su peso, y no afloja.
pinned = { $who } no se atreve a levantar la cabeza.

## Criaturas

creature-attacked = { $text }
attack-rolled = { $who } ataca: { tally }.
explain-attack = { $row ->
    [0] Aprovecha su presa
   *[other] Un { $row } en su tabla de ataques
}: { $dice } dados{ $prone ->
    [0] { "" }
   *[other] , +{ $prone } contra alguien tumbado
}. { $damage ->
    [0] Basta con un 6.
   *[other] Un 6 hace { $damage } de daño, y cada 6 adicional suma uno.
}
evaded = No alcanza a { $who } por un dedo.
    .second = { $who } se encoge hacia el lado bueno.
    .third = El aire se rasga justo donde estaba { $who }.
dragged = { $who } se lleva a { $target } a rastras.
